/** Two devices that play the same day before they sync leave two runs of it in the journal, and only one can stand. */
import { nameKey } from "../../../grammar/names";
import { groupBy } from "../../common/collections";
import { unmarked } from "../../language/data/text";
import { frontmatterExtent } from "../../markdown/frontmatter";
import type { Entry } from "../journal/entry";
import { proseOf } from "../journal/prose";
import type { RunIndex } from "../journal/run-index";
import { originalOf } from "../notes/paths";
import type { RunQuestion } from "../result";
import type { RunWriter } from "../runs/run-writer";
import { writesIn } from "./check";
import { recordRestored } from "./decisions";
import { Restoration, restoreHomes } from "./restore";
import { writesOf } from "./writes";

/** A run and all that its device did after it, oldest first. Prep is left out, since both devices' can stay. */
function branchOf(runIndex: RunIndex, root: Entry): Entry[] {
  const ids = new Set([root.runId]);
  return runIndex.standingFrom(root).filter(({ runId, record }) => {
    if (record.follows !== undefined && ids.has(record.follows)) ids.add(runId);
    return ids.has(runId) && record.kind !== "text";
  });
}

function described(runIndex: RunIndex, root: Entry): string {
  const runs = branchOf(runIndex, root).map(({ run }) => run);
  const [move] = runs.flatMap(({ moves }) => moves).slice(-1);
  const { day } = runs[runs.length - 1];
  const played = `Played ${root.record.played.slice(0, 16).replace("T", " at ")}`;
  return [played, move && `ending in ${move.hex}`, day > root.record.day && `and on to day ${day}`]
    .filter(Boolean)
    .join(", ");
}

export function aboutRivals(runIndex: RunIndex): RunQuestion | undefined {
  const rivals = runIndex.rivals();
  if (!rivals.length) return undefined;
  const { label, day, party } = rivals[0].record;
  return {
    status: "question",
    title: "Which one stands?",
    message: `“${unmarked(label)}” was played more than once for day ${day}${
      party ? ` of ${party}` : ""
    }, as happens when two devices play before they sync.`,
    choices: rivals.map((entry) => ({ label: described(runIndex, entry), decisions: { stands: entry.runId } })),
  };
}

const CONFLICT_MARKER = /^(?:<{7}|={7}|>{7}|\|{7})(?:\s|$)/;

/** A merge can leave conflict markers among the properties, and a key once from each side. The first is kept. */
function withoutMergeDamage(text: string): string {
  const extent = frontmatterExtent(text);
  if (!extent) return text;
  const keys = new Set<string>();
  let repeats = false;
  const lines = text.slice(extent.start, extent.end).split("\n");
  const kept = lines.filter((line) => {
    if (CONFLICT_MARKER.test(line)) return false;
    const key = /^([^\s#-][^:]*):/.exec(line)?.[1];
    if (key !== undefined) {
      repeats = keys.has(nameKey(key));
      keys.add(nameKey(key));
    }
    return !repeats || !/^\s*[^\s#]/.test(line);
  });
  return text.slice(0, extent.start) + kept.join("\n") + text.slice(extent.end);
}

/** Takes the rivals of this run out of the homes and the journal. It is safe to repeat after an interruption. */
export async function letStand(writer: RunWriter, id: string): Promise<void> {
  const { cache, campaign, runIndex } = writer;
  const rivals = runIndex.rivals();
  const winner = rivals.find(({ runId }) => runId === id);
  if (!winner) return;
  const dropped = rivals.flatMap((root) => (root.runId === id ? [] : branchOf(runIndex, root)));
  const writes = writesIn(cache, campaign);
  const homes = [...groupBy(dropped.flatMap(writesOf), ({ path }) => path)].flatMap(
    ([path, takeBack]): Restoration[] => {
      const chain = writes.toPath(path).filter(({ entry }) => !dropped.includes(entry));
      const isWanted = chain.length > 0 || cache.text(path) !== undefined;
      return isWanted ? [{ path, thing: takeBack[0].thing, takeBack, chain, repair: withoutMergeDamage }] : [];
    }
  );
  writer.notices.push(...(await restoreHomes(cache, campaign, homes)));
  const stories = dropped.map(({ run }) => proseOf(run));
  await recordRestored(cache, campaign.folder, ["This was played on another device, and set aside:", ...stories]);
  for (const { path, record } of dropped.reverse()) await writer.discard(path, record.id);
  // The GM is told to delete a conflict copy, so the day that stands must not be left in one.
  for (const { path, record } of writer.runIndex.standingFrom(winner)) {
    const original = originalOf(path);
    if (original === undefined) continue;
    await writer.file(original, record);
    await writer.discard(path, record.id);
  }
  await writer.tidyPauses();
}
