import type { Campaign } from "../engine/campaign";
import { thingCard } from "../engine/cards";
import { problemAt, warningAt } from "../language/problem";
import type { Problem } from "../language/problem";
import { RECORD_OPENING } from "./journal/record";
import type { Mirror } from "./mirror";
import { originalOf } from "./paths";
import { lineOf } from "./place";

/** A thing that went with its note may have been deleted on purpose, so it is missed for only this many runs. */
const RUNS_MISSED = 20;

function conflictCopies({ shelf, campaigns }: Mirror): Problem[] {
  return [...shelf.notes.values()].flatMap((note) => {
    const original = originalOf(note.path);
    if (original === undefined) return [];
    const ours = note.prepare() || note.text.includes(RECORD_OPENING) || campaigns.of(original).thingHomedAt(original);
    const message = `This is a sync conflict copy of ${original}. Move what you want to keep into that note, and delete this one.`;
    return ours ? [warningAt(lineOf(note.path), message)] : [];
  });
}

function journalProblems(mirror: Mirror, campaign: Campaign): Problem[] {
  const ledger = mirror.journal.of(campaign.folder);
  const problems = [...ledger.copies].map(([path, first]) =>
    warningAt(lineOf(path), `This note repeats runs that are recorded in ${first}, so its records are ignored.`)
  );
  const seen = new Set<string>();
  const runs = ledger.all().filter(({ record }) => record.state !== "undone");
  runs.reverse().forEach(({ run }, age) => {
    const warn = (message: string): void =>
      void problems.push(warningAt(mirror.journal.placeOf(run.path, run.id), message));
    if (run.state !== "done") return warn(`Run ${run.number} was interrupted. The next run or undo will finish it.`);
    if (runs[age + 1]?.record.number === run.number) {
      warn(
        `Two runs are numbered ${run.number}, as happens when two devices play before they sync. Check the notes that both changed.`
      );
    }
    for (const { path, thing } of run.edits) {
      if (!thing || seen.has(path) || mirror.shelf.taken(path)) continue;
      seen.add(path);
      const card = thingCard(campaign, thing);
      if (card ? card.home.exists : age >= RUNS_MISSED) continue;
      warn(
        `${path} is gone, and with it what play had changed of ${thing.kind} ${thing.name}. Restore it if that was not meant.`
      );
    }
  });
  return problems;
}

const inOrder = (a: Problem, b: Problem): number =>
  a.path === b.path ? a.line - b.line || a.column - b.column : a.path < b.path ? -1 : 1;

/** What is wrong in the rules, and with the files themselves. */
export function allProblems(mirror: Mirror): Problem[] {
  return [
    ...mirror.campaigns.problems(),
    ...[...mirror.doubtful].map(([path, cause]) =>
      problemAt(lineOf(path), `This note could not be read or written: ${cause}`)
    ),
    ...conflictCopies(mirror),
    ...mirror.journal.problems(),
    ...mirror.campaigns.all().flatMap((campaign) => journalProblems(mirror, campaign)),
  ].sort(inOrder);
}
