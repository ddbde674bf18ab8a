import { cached } from "../../common/collections";
import type { Thing } from "../../language/data/values";
import type { Stat } from "../../language/model/kinds";
import { frontmatterSource, readSource } from "../../language/model/stat-sources";
import { orElse } from "../../language/problem";
import type { Stored } from "../outcome";
import type { StatReading, Script } from "../script";
import type { Watcher } from "../world/state";
import { ownFrom, refTo, storedOf } from "../world/stored";
import { READ_ONLY, World } from "../world/world";

type Edit = Script["edits"][number];

/** What a thing's home holds for a stat, whichever way it is spelled there. */
function heldNow({ program }: World, thing: Thing, stat: Stat): Stored | undefined {
  const source = frontmatterSource(program, thing, stat);
  return source && storedOf(program, readSource(program, stat, source), stat.type);
}

/** Replays a run with the values that it first read, and brings in what the GM changed during each pause at that point. */
export class PauseEdits {
  private readonly seen = new Map<Thing, Set<Stat>>();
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

  readonly watcher: Watcher = (thing, stat) => void cached(this.seen, thing, () => new Set<Stat>()).add(stat);

  reached(key: string): void {
    if (!this.waiting.length) return;
    for (const edit of this.waiting) if (edit.at === key) this.put(edit, edit.value);
    this.waiting = this.waiting.filter(({ at }) => at !== key);
  }

  /** Edits whose point the run no longer comes to take effect where it stops. Gives all the edits, for the script. */
  finish(key: string): Edit[] {
    const putWaiting = (): void => this.waiting.forEach((edit) => this.put(edit, edit.value));
    this.world.inMode({ ...READ_ONLY, watcher: this.watcher }, putWaiting);
    return this.edits.map((edit) => (this.waiting.includes(edit) ? { ...edit, at: key } : edit));
  }

  /** What the notes hold for every stat that the run has used. */
  readings(): StatReading[] {
    return [...this.seen].flatMap(([thing, stats]) =>
      [...stats].flatMap((stat) =>
        orElse<StatReading[]>(() => {
          const value = heldNow(this.world, thing, stat);
          return [{ thing: refTo(thing), stat: stat.key, ...(value === undefined ? {} : { value }) }];
        }, [])
      )
    );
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
