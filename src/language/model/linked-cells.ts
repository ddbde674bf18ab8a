/** Cells that roll another table by linking to it, with no code. */
import { parseLink } from "../../../grammar/link";
import { nameKey } from "../../../grammar/names";
import type { Link, Prose } from "../../../grammar/syntax";
import { repeated } from "../../tables/cell";
import { isFixed, unmarked } from "../data/text";
import { noteName } from "../notes/note-source";
import { orElse, placeIn } from "../problem";
import type { Table } from "./tables";

const TIMES = String.raw`(?: (?:again|once|(twice)|(\d+|\d*d\d+) times))?`;
const ROLL_ON = new RegExp(String.raw`^((?:re-?)?roll${TIMES} on (?:the )?)?\0(?: table)?${TIMES}\.?$`, "i");
const LINK = /!?\[\[[^[\]]+\]\]/;

/** A link to a creature's note or heading means the creature, even if a table of its loot stands there. */
function isAllThatIsLinked({ note, anchor }: Link, { data, title }: Table): boolean {
  if (anchor?.startsWith("^")) return true;
  const isTitled = nameKey(title) === nameKey(anchor?.split("#").pop() ?? noteName(note));
  return isTitled && (!("alone" in data) || (data.alone && data.rollTable));
}

/** The cell as a roll, if it is only a link to a table or says to roll on one. Otherwise it is left as it is. */
export function withLinkRolled({ program, place }: Table, cell: Prose): Prose {
  const { span } = cell;
  const text = isFixed(cell) ? cell.parts.join("") : "";
  const written = LINK.exec(text)?.[0];
  const link = written && parseLink(written);
  const match = link && ROLL_ON.exec(unmarked(text.replace(written, "\0").replace(/\s+/g, " ")));
  if (!match) return cell;
  const [, saysRoll, twice, count, twiceAfter, countAfter] = match;
  const table = orElse(() => program.tables.linked(link, placeIn(place.path, span)), undefined);
  if (!table || !(saysRoll || isAllThatIsLinked(link, table))) return cell;
  const parts = repeated(
    { is: "roll", what: { ...link, span }, span },
    twice || twiceAfter ? "2" : count ?? countAfter ?? "",
    span
  );
  return typeof parts === "string" ? cell : { ...cell, parts };
}
