/** Version 0.1.0 told players the rows of the GM's tables. Its journals still do, and so do copies of its rulebooks. */

import { nameKey } from "../../../../grammar/names";
import type { Prose, Statement, StatementOf } from "../../../../grammar/syntax";
import { cached } from "../../../common/collections";
import { phraseReplacer } from "../../../common/phrases";
import { nodesIn } from "../../../../grammar/nodes";
import type { Campaign } from "../../../engine/campaign";
import type { Line } from "../../../engine/outcome";
import { withWorld } from "../../../engine/world/with-world";
import { Table } from "../../../language/model/tables";
import { isBuiltIn } from "../../../language/notes/note-source";
import { orElse } from "../../../language/problem";
import { rulebookNotes } from "../../../rulebooks";

/** How its rulebooks led into a row, and what the recap says in place of such a line. */
const LEAD_INS: [RegExp, string][] = [
  [/^\*\*(?:Fight|Threat):\*\* /, "Danger draws near."],
  [/^\*\*In the night:\*\* /, "Danger nears the camp."],
  [/^\*\*(?:Discovery|Point of interest):\*\* /, "The party makes a discovery."],
  [/^\*\*Encounter( at [\d:]+)?:\*\* /, "The party has an encounter$1."],
  [/^\*\*(?:A lair at [\d:]+|.* comes upon a lair):\*\* /, "The party comes upon a lair."],
  [/^The party sees without being seen: /, "The party keeps out of something's sight."],
];
const LINK = /\[\[[^[\]]*\]\]/g;

/** A rulebook that keeps rows secret has an `edition`, which a copy made by 0.1.0 lacks. */
export function playsOldCopy({ program }: Campaign): boolean {
  return program.layers.some(
    ({ folder, owner }) =>
      owner?.node.kind.key === "rulebook" &&
      !isBuiltIn(folder) &&
      !owner.node.stats.some(({ name }) => name.key === "edition") &&
      rulebookNotes(nameKey(owner.node.title.text)).some(([, text]) => /^ +edition:/m.test(text))
  );
}

/** The tables that have a name, and those that a stat holds. */
function tablesOf(campaign: Campaign): Set<Table> {
  const { things, tables } = campaign.program;
  const holders = [...things.all(), ...[...things.keyedHexes()].map((hex) => things.hex(hex))];
  const held = withWorld(campaign, undefined, (world) =>
    holders.flatMap((thing) =>
      [...thing.kind.stats.values()].map(
        (stat) => stat.type.is === "table" && orElse(() => world.read(thing, stat), null)
      )
    )
  );
  const named = tables.names().map((name) => orElse(() => tables.find(nameKey(name)), undefined));
  return new Set([...held, ...named].filter((table): table is Table => table instanceof Table));
}

const saidIn = (body: Statement[]): Prose[] =>
  nodesIn(body).flatMap((node) => (node.is === "say" ? (node as StatementOf<"say">).prose : []));

/** By a table's title, the longest fixed words of each cell and of each line under a row. Steps of a scale, such as weather, are no secret. */
function rowWordsByTitle(campaign: Campaign): Map<string, string[]> {
  const byTitle = new Map<string, string[]>();
  for (const { title, data } of tablesOf(campaign)) {
    const all = cached(byTitle, title, () => []);
    for (const { parts } of data.rows.flatMap(({ cells, body }) => [...cells, ...saidIn(body)])) {
      const fixed = parts.map((part) => (typeof part === "string" ? part.trim() : ""));
      const [words = ""] = fixed.sort((a, b) => b.length - a.length);
      const isStep = parts.length === 1 && campaign.program.scales.stepsNamed(nameKey(words)).length > 0;
      if (!isStep && (parts.length > 1 || /\p{L}/u.test(words))) all.push(words);
    }
  }
  return byTitle;
}

/** Makes a function that takes out of a run's lines whatever may be a row of a table that was rolled in it. */
export function rowRemover(campaign: Campaign): (lines: Line[]) => Line[] {
  let byTitle: Map<string, string[]> | undefined;
  const rowsRolled = ({ tone, roll }: Line): string[] => {
    if (tone !== "minor-dice" || !roll?.label) return [];
    // A table that is gone may have had any rows.
    return (byTitle ??= rowWordsByTitle(campaign)).get(roll.label) ?? [""];
  };
  return (lines) => {
    const withoutRows = phraseReplacer(new Map(lines.flatMap(rowsRolled).map((words) => [words, true])), () => "");
    // The row may have been reworded since, so the line that follows the roll goes whatever it says.
    let followsRoll = false;
    return lines.flatMap((line) => {
      if (line.roll) {
        followsRoll ||= !line.secret && rowsRolled(line).length > 0;
        return line;
      }
      const mayBeRow = followsRoll || withoutRows(line.text) !== line.text;
      followsRoll = false;
      for (const [leadIn, instead] of LEAD_INS) {
        const [found] = leadIn.exec(line.text) ?? [];
        if (found) return { ...line, text: found.replace(leadIn, instead), believed: undefined };
      }
      return mayBeRow ? [] : line;
    });
  };
}

/**
 * Version 0.1.0 told a lost party the stats of the hex that it believed it was in, which it had not seen.
 * This gives it what it did see, under the believed hex's link, or nothing if the two cannot be put together.
 */
export function withoutBelievedStats(line: Line, { program: { things } }: Campaign): Line[] {
  const { text, believed } = line;
  const namesHex = (words: string): boolean =>
    /\d{4}|\d\.\d/.test(words) ||
    [...things.keyedHexes()].some((hex) => things.hex(hex).title && words.includes(things.hex(hex).title));
  if (believed === undefined || believed.replace(LINK, "") === text.replace(LINK, "")) return [line];
  const links = believed.match(LINK) ?? [];
  if (links.length !== (text.match(LINK) ?? []).length || namesHex(text.replace(LINK, ""))) return [];
  return [{ ...line, believed: text.replace(LINK, () => links.shift() ?? "") }];
}
