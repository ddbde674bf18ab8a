import { nameKey } from "../../../grammar/names";
import { cached } from "../../common/collections";
import type { ThingRef } from "../../engine/outcome";
import type { NoteEdit } from "../edits/note-edit";
import { STAMP_KEY } from "../frontmatter/read";
import type { Entry } from "../journal/entry";
import type { RunIndex } from "../journal/run-index";
import { revisionIn } from "./revision";

/** What one run wrote to one home. */
export interface Write extends NoteEdit {
  thing: ThingRef;
  entry: Entry;
  revision: number | undefined;
}

export const thingKey = ({ kind, name }: ThingRef): string => `${kind} ${nameKey(name) || name}`;

export const writesOf = (entry: Entry): Write[] =>
  entry.run.edits.flatMap(({ thing, ...edit }) => (thing ? { ...edit, thing, entry, revision: revisionIn(edit) } : []));

/** Whether the note became a home with this write, so that nothing earlier bears on it. */
export const isFirst = ({ made, keys }: Write): boolean =>
  made !== undefined || keys.some(({ key }) => key === STAMP_KEY);

/**
 * An index of what a campaign's finished runs wrote, each list oldest first. It is updated from the newest runs only.
 */
export class Writes {
  private readonly seen: { entry: Entry; writes: Write[] }[] = [];
  private readonly lists = new Map<string, Write[]>();

  private changesSeen = 0;

  constructor(private readonly runIndex: RunIndex) {}

  /** Updates the index for runs that have changed, and returns the paths that they wrote to. */
  catchUp(): string[] {
    const { seen } = this;
    const entries = this.runIndex.all();
    const { changedNumbers } = this.runIndex;
    const lowest = changedNumbers.slice(this.changesSeen).reduce((a, b) => Math.min(a, b), Infinity);
    this.changesSeen = changedNumbers.length;
    const paths: string[] = [];
    while (seen.length && seen[seen.length - 1].entry.record.number >= lowest) {
      for (const write of seen.pop()?.writes ?? []) {
        for (const list of this.listsFor(write)) list.pop();
        paths.push(write.path);
      }
    }
    for (const entry of entries.slice(seen.length)) {
      const writes = entry.record.state === "done" ? writesOf(entry) : [];
      seen.push({ entry, writes });
      for (const write of writes) {
        for (const list of this.listsFor(write)) list.push(write);
        paths.push(write.path);
      }
    }
    return paths;
  }

  toPath(path: string): readonly Write[] {
    return this.lists.get(`path ${path}`) ?? [];
  }

  toThing(thing: ThingRef): readonly Write[] {
    return this.lists.get(`thing ${thingKey(thing)}`) ?? [];
  }

  withRevision(revision: number): readonly Write[] {
    return this.lists.get(`revision ${revision}`) ?? [];
  }

  /** Whether a later run took this write's note up at another path, as after a rename outside the app. */
  goesOnElsewhere({ thing, revision }: Write): boolean {
    const next = revision === undefined ? [] : this.lists.get(`following ${revision}`) ?? [];
    return next.some((write) => write.thing.kind === thing.kind && this.toPath(write.path)[0] === write);
  }

  /**
   * The writes that led to the state which `last` left, oldest first. They may name several paths, if the note was
   * moved outside the app. Writes that the GM gave up by keeping an older copy are left out.
   */
  leadingTo(last: Write): Write[] {
    const earlier = [...new Set([...this.toPath(last.path), ...this.toThing(last.thing)])]
      .filter(({ entry }) => entry.record.number < last.entry.record.number)
      .sort((a, b) => a.entry.record.number - b.entry.record.number);
    const chain = [last];
    for (const write of earlier.reverse()) {
      const next = chain[chain.length - 1];
      if (isFirst(next)) break;
      if ((write.revision ?? 0) <= (revisionIn(next, "before") ?? Infinity)) chain.push(write);
    }
    return chain.reverse();
  }

  private listsFor(write: Write): Write[][] {
    const { path, thing, revision } = write;
    const keys = [
      `path ${path}`,
      `thing ${thingKey(thing)}`,
      `revision ${revision}`,
      `following ${revisionIn(write, "before")}`,
    ];
    return keys.map((key) => cached(this.lists, key, () => []));
  }
}
