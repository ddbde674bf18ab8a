import { oddsFor } from "../engine/odds/odds";
import { blockTableCard, ruleCard, scaleCard, thingCard } from "../engine/views/cards";
import { inline, placed } from "../engine/views/evaluate-card-line";
import { dayButton, keyedFirst } from "../engine/views/shortcuts";
import { tableDiceAt } from "../features/inline-rolls/core/table-dice";
import type { Session } from "../vault/session";
import { listBareLists, listTables, ownTables } from "../vault/table-list";
import type { References } from "./references";

export function cardsPart({ vault }: Session, refs: References) {
  return {
    thing: refs.taking(thingCard),
    rule: refs.taking(ruleCard),
    scale: refs.taking(scaleCard),
    table: refs.taking(blockTableCard),
    /** A `show` or `button` line of a block. */
    line: refs.taking(placed),
    inline: refs.taking(inline),
    odds: refs.taking(oddsFor),
    dayButton: refs.taking(dayButton),
    keyedFirst: refs.taking(keyedFirst),

    tables: (wanted: (path: string) => boolean = () => true) => listTables(vault, wanted),
    bareLists: (openPath?: string) => listBareLists(vault, openPath),
    ownTables: refs.taking((campaign) => ownTables(vault, campaign)),
    tableDice: (path: string, line: number) => tableDiceAt(vault.note(path), line),
  };
}
