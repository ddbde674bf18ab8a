import { groupBy } from "../../common/collections";
import { commonEnds, withoutEnds } from "../../common/ends";
import type { Campaign } from "../../engine/campaign";
import type { Change, Outcome, Stored } from "../../engine/outcome";
import { thingCard } from "../../engine/views/cards";
import { noteName } from "../../language/notes/note-source";
import { NoteEdit, planEdit } from "../edits/note-edit";
import { heldFor } from "../frontmatter/tokens";
import type { RunRecord } from "../journal/record";
import { linkShowing } from "../notes/links";
import type { VaultCache } from "../notes/vault-cache";
import type { Run, TextEdit } from "../result";
import { expectInside, homeEdit, linkToThing } from "./homes";

/** A run that is ready to be numbered and written. Its paths are the vault's. */
export type RunPlan = Omit<RunRecord, "is" | "id" | "number" | "after" | "played" | "state">;

const LONGEST_LIST_TOLD = 12;

/** A list that grows all campaign long would otherwise be copied whole into every day. */
function brief(change: Change): Change {
  const { before, after } = change;
  const whole = { ...change, stored: undefined };
  if (!Array.isArray(before) || !Array.isArray(after)) return whole;
  if (Math.max(before.length, after.length) <= LONGEST_LIST_TOLD) return whole;
  const ends = commonEnds(before, after);
  const size = (list: Stored[]): string => `${list.length} in all`;
  return {
    ...whole,
    before: withoutEnds(before, ends),
    after: withoutEnds(after, ends),
    beforeText: size(before),
    afterText: size(after),
  };
}

/** The hexes that a run entered, as links. */
export function wayOf(campaign: Campaign, { party, moves }: Pick<Outcome, "party" | "moves">): string {
  const hexLink = (name: string): string => linkToThing(campaign, { kind: "hex", name });
  const way = moves.map((move) => {
    const seeming = move.seeming ? ` (taken for ${hexLink(move.seeming)})` : "";
    return `${hexLink(move.hex)}${seeming}${move.party === party ? "" : ` (${move.party})`}`;
  });
  return way.join(", ");
}

export const onwardSetting = (way: string): string[] => (way ? [`On to ${way}.`] : []);

function settingOf(campaign: Campaign, outcome: Outcome): string[] {
  const { party, day, date, script } = outcome;
  const way = wayOf(campaign, outcome);
  if (script.parts.length) return onwardSetting(way);
  const card =
    party !== null && script.action.is === "run" ? thingCard(campaign, { kind: "party", name: party }) : undefined;
  if (!card?.party) return [];
  const members = card.party.members.map((member) => linkToThing(campaign, member)).join(", ");
  const at = card.party.at ? ` at ${linkToThing(campaign, { kind: "hex", name: card.party.at.name })}` : "";
  const opening = `*Day ${day}, ${date}.* ${card.link}${members && ` (${members})`}${at}`;
  return [way ? `${opening}, then ${way}.` : `${opening}.`];
}

export const isIdle = ({ lines, edits }: RunPlan): boolean =>
  !lines.length && edits.every((edit) => !edit.keys.length && !edit.text && edit.made === undefined);

/** Only what was said and rolled. */
export function linesPlan(told: Pick<Run, "label" | "party" | "day" | "date" | "lines">, kind: Run["kind"]): RunPlan {
  const { label, party, day, date, lines } = told;
  return {
    kind,
    label,
    party,
    day,
    date,
    lines,
    setting: [],
    changes: [],
    moves: [],
    answered: [],
    edits: [],
  };
}

/** `revision` is for a run that is written again, and keeps the one that it had. */
export function runPlan(cache: VaultCache, campaign: Campaign, outcome: Outcome, revision?: number): RunPlan {
  const changesTo = groupBy(outcome.changes, ({ path }) => path);
  const appendedTo = groupBy(outcome.appended, ({ path }) => path);
  const links = new Map(outcome.homes.map(({ path, title }) => [path, linkShowing(cache.lookup.linkTo(path), title)]));
  const edits = outcome.homes.map((home) =>
    homeEdit(
      cache,
      campaign,
      home,
      (changesTo.get(home.path) ?? []).map(({ key, stored }) => [key, heldFor(stored)]),
      (appendedTo.get(home.path) ?? []).map(({ text }) => text),
      revision
    )
  );
  return {
    ...linesPlan(outcome, outcome.script.action.is),
    lines: outcome.newLines,
    retold: outcome.retold,
    setting: settingOf(campaign, outcome),
    changes: outcome.changes.map((change) => ({ ...brief(change), link: links.get(change.path) ?? change.thing.name })),
    moves: outcome.moves,
    answered: outcome.answered,
    script: outcome.script,
    edits,
  };
}

/** Edits that no rule made are filed under the playing party's day. */
export function editsPlan(cache: VaultCache, campaign: Campaign, label: string, edits: NoteEdit[]): RunPlan {
  const party = campaign.playing();
  const clock = thingCard(
    campaign,
    party === null ? { kind: "campaign", name: campaign.name } : { kind: "party", name: party }
  )?.clock;
  const links = edits
    .slice(0, LONGEST_LIST_TOLD)
    .map(({ path }) => linkShowing(cache.lookup.linkTo(path), noteName(path)));
  const more = edits.length > links.length ? ` and ${edits.length - links.length} more notes` : "";
  const day = clock?.day ?? 1;
  const date = clock?.date ?? "";
  const setting = [`In ${links.join(", ")}${more}`];
  return { kind: "text", label, party, day, date, setting, lines: [], changes: [], moves: [], answered: [], edits };
}

export async function textEdits(cache: VaultCache, campaign: Campaign, wanted: TextEdit[]): Promise<NoteEdit[]> {
  const texts = new Map<string, string | undefined>();
  for (const edit of wanted) {
    expectInside(campaign, edit.path);
    const path = cache.lookup.index.asSpelled(edit.path);
    if (!texts.has(path)) await cache.freshen([path]);
    const text = texts.get(path) ?? cache.text(path);
    texts.set(path, edit.change(text) ?? text);
  }
  return [...texts].flatMap(([path, after]) => {
    const before = cache.text(path);
    if (after === undefined || after === before) return [];
    return before === undefined ? { path, made: after, keys: [] } : planEdit({ path }, before, [], () => after);
  });
}
