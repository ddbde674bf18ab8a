import { cached } from "../../common/collections";
import type { OwnValue, Thing } from "../../language/data/values";
import type { Stat } from "../../language/model/kinds";
import { loadedValue } from "../../language/model/stat-sources";
import type { Program } from "../../language/program";

/** One thing's values, by stat slot. A value is undefined until it is first read from the notes. */
type Row = (OwnValue | undefined)[];

/** By thing index. */
type Rows = (Row | undefined)[];

/** What each program's notes say. It is filled in as values are read, and play never changes it. */
const rowsFromNotes = new WeakMap<Program, Rows>();

/** Grows the array one item at a time, because an array with a large gap becomes a slow hash table. */
function setRow(rows: Rows, index: number, row: Row): Row {
  while (rows.length < index) rows.push(undefined);
  return (rows[index] = row);
}

/**
 * The stats of every thing, for one world. It starts out sharing the values that the notes give, and copies a thing's
 * row before it first changes it. So a store that is only read costs nothing, and no store sees another's changes.
 */
export class StatStore {
  private readonly shared: Rows;
  private rows: Rows;

  constructor(private readonly program: Program) {
    this.rows = this.shared = cached(rowsFromNotes, program, () => []);
  }

  /** The value if it has been read or set already. This never looks in the notes, so it cannot fail. */
  peek(thing: Thing, slot: number): OwnValue | undefined {
    const row = this.rows[thing.index];
    return row === undefined ? undefined : row[slot];
  }

  get(thing: Thing, stat: Stat): OwnValue {
    const value = this.peek(thing, stat.slot);
    return value === undefined ? this.load(thing, stat) : value;
  }

  set(thing: Thing, stat: Stat, value: OwnValue): void {
    const row = this.rows[thing.index];
    (row === undefined || row === this.shared[thing.index] ? this.copyRow(thing) : row)[stat.slot] = value;
  }

  private load(thing: Thing, stat: Stat): OwnValue {
    const shared = this.sharedRow(thing);
    const known = shared[stat.slot];
    const value = known === undefined ? (shared[stat.slot] = loadedValue(this.program, thing, stat)) : known;
    return ((this.rows[thing.index] ?? setRow(this.rows, thing.index, shared))[stat.slot] = value);
  }

  private sharedRow({ index, kind }: Thing): Row {
    return this.shared[index] ?? setRow(this.shared, index, new Array(kind.stats.size).fill(undefined));
  }

  private copyRow(thing: Thing): Row {
    if (this.rows === this.shared) this.rows = this.shared.slice();
    return setRow(this.rows, thing.index, this.sharedRow(thing).slice());
  }
}
