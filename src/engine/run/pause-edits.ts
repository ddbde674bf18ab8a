import type { Thing } from "../../language/data/values";
import type { Stat } from "../../language/model/kinds";
import { frontmatterSource, readSource } from "../../language/model/stat-sources";
import { orElse } from "../../language/problem";
import type { Stored } from "../outcome";
import type { StatReading, Script } from "../script";
import { ownFrom, storedOf } from "../world/stored";
import type { World } from "../world/world";

type Edit = Script["edits"][number];

/** What a thing's home holds for a stat, whichever way it is spelled there. */
function heldNow({ program }: World, thing: Thing, stat: Stat): Stored | undefined {
  const source = frontmatterSource(program, thing, stat);
  return source && storedOf(program, readSource(program, stat, source), stat.type);
}

/**
 * For runs from format 1, which wrote nothing until they ended. It replays such a run with the values that it first
 * read, and brings in what the GM changed during each pause at that point.
 */
export class PauseEdits {
  private edits: Edit[];
  private waiting: Edit[];

  constructor(private readonly world: World, { paused, edits }: Script) {
    const fresh = (paused?.readings ?? []).flatMap(({ thing, stat, value: before, edited }): Edit[] => {
      const found = this.locate({ thing, stat });
      const value = found && heldNow(world, ...found);
      const changed = found && paused && (edited || JSON.stringify(value) !== JSON.stringify(before));
      return changed ? [{ thing, stat, value, before, at: paused.at }] : [];
    });
    this.waiting = this.edits = [...edits, ...fresh];
    for (const edit of [...this.edits].reverse()) this.put(edit, edit.before);
  }

  reached(key: string): void {
    if (!this.waiting.length) return;
    for (const edit of this.waiting) if (edit.at === key) this.put(edit, edit.value);
    this.waiting = this.waiting.filter(({ at }) => at !== key);
  }

  /** Edits whose point the run no longer comes to take effect where it stops. Gives all the edits, for the script. */
  finish(key: string): Edit[] {
    for (const edit of this.waiting) this.put(edit, edit.value);
    return this.edits.map((edit) => (this.waiting.includes(edit) ? { ...edit, at: key } : edit));
  }

  private locate({ thing: ref, stat: key }: StatReading): [Thing, Stat] | undefined {
    const thing = this.world.thing(ref);
    const stat = thing?.kind.stats.get(key);
    return thing && stat && [thing, stat];
  }

  private put(edit: Edit, stored: Stored | undefined): void {
    const found = this.locate(edit);
    if (found) orElse(() => this.world.put(...found, ownFrom(this.world, ...found, stored)), undefined);
  }
}
