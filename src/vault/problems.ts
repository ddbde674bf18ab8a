import type { Campaign } from "../engine/campaign";
import { Problem, problemAt, startOf, warningAt } from "../language/problem";
import { mismatchesIn } from "./homes/check";
import { journalLeftBehind } from "./homes/left-behind";
import { aboutRivals } from "./homes/two-devices";
import type { Entry } from "./journal/entry";
import { RECORD_OPENING } from "./journal/record";
import { encodingProblem } from "./notes/encoding";
import type { VaultCache } from "./notes/vault-cache";
import type { Note } from "./notes/note";
import { originalOf } from "./notes/paths";

function conflictCopy({ campaigns }: VaultCache, note: Note): Problem | undefined {
  const original = originalOf(note.path);
  if (original === undefined) return undefined;
  const ours = note.isOurs || note.text.includes(RECORD_OPENING) || campaigns.of(original).thingHomedAt(original);
  const message = `This is a sync conflict copy of ${original}. Move what you want to keep into that note, and delete this one.`;
  return ours ? warningAt(startOf(note.path), message) : undefined;
}

function journalProblems(cache: VaultCache, campaign: Campaign): Problem[] {
  const runIndex = cache.journal.of(campaign.folder);
  const rivals = runIndex.rivals();
  const about = ({ path, record }: Entry, message: string): Problem =>
    warningAt(cache.journal.placeOf(path, record.id), message);
  return [
    ...[...runIndex.copies]
      .filter(([path]) => !originalOf(path))
      .map(([path, first]) =>
        warningAt(startOf(path), `This note repeats runs that are recorded in ${first}, so its records are ignored.`)
      ),
    ...runIndex
      .interrupted()
      .map((entry) => about(entry, `Run ${entry.record.number} was interrupted. The next run or undo will finish it.`)),
    ...rivals
      .slice(1)
      .map((entry) => about(entry, `${aboutRivals(runIndex)?.message} You will be asked which one stands.`)),
    ...(rivals.length ? [] : runIndex.inState("done"))
      .filter(({ record }, index, all) => record.number === all[index - 1]?.record.number)
      .map((entry) =>
        about(
          entry,
          `Two runs are numbered ${entry.record.number}, as happens when two devices play before they sync. Check the notes that both changed.`
        )
      ),
    ...mismatchesIn(cache, campaign).map(({ problem }) => problem),
    ...[journalLeftBehind(cache, campaign) ?? []].flat(),
  ];
}

export const inOrder = (a: Problem, b: Problem): number =>
  a.path === b.path ? a.line - b.line || a.column - b.column : a.path < b.path ? -1 : 1;

/** What is wrong with notes as files. While a campaign has an error among these, nothing in it is written. */
export const fileProblems = (cache: VaultCache): Problem[] => [
  ...[...cache.lookup.suspects.values()].flatMap((note) => conflictCopy(cache, note) ?? encodingProblem(note) ?? []),
  ...[...cache.unreadFolders].map(([folder, cause]) =>
    // A campaign with a folder of its own may keep rules in there. At the vault's root, it is likelier to be unrelated.
    (cache.lookup.campaignFolderOf(folder) ? problemAt : warningAt)(
      startOf(folder),
      `This folder could not be read, so its notes do not count: ${cause}`
    )
  ),
  ...cache.journal.problems(),
];

/** What is wrong in the rules, and with the files themselves. */
export function allProblems(cache: VaultCache): Problem[] {
  return [
    ...cache.campaigns.problems(),
    ...[...cache.unreadNotes].map(([path, cause]) =>
      problemAt(startOf(path), `This note could not be read or written: ${cause}`)
    ),
    ...fileProblems(cache),
    ...cache.campaigns.all().flatMap((campaign) => journalProblems(cache, campaign)),
  ].sort(inOrder);
}
