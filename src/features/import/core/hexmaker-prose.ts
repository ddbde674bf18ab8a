/** Hexmap World Creator makes each hex's note from a template. Only what the GM has added is worth a note. */
import { nameKey } from "../../../../grammar/names";
import { countIn } from "../../../common/collections";
import { frontmatterExtent } from "../../../markdown/frontmatter";
import { targetsIn } from "../../../vault/notes/links";
import { asSaved } from "../../../vault/notes/text";

interface Section {
  heading: string;
  lines: string[];
  /** The lines between a rule and the next heading, where the template puts its hints. */
  hints: string[];
}

const HEADING = /^#{1,6}\s/;
const RULE = /^\s*---+\s*$/;
const FILLED_IN = /^# Hex\s+-?\d+\s*[,_]\s*-?\d+\s*$|^\*\*[^*]+:\*\*\s*$/;

function sectionsOf(note: string): Section[] {
  const text = asSaved(note);
  const sections: Section[] = [{ heading: "", lines: [], hints: [] }];
  for (const line of text.slice(frontmatterExtent(text)?.body ?? 0).split("\n")) {
    if (FILLED_IN.test(line)) continue;
    if (HEADING.test(line)) sections.push({ heading: line, lines: [], hints: [] });
    else sections[sections.length - 1].lines.push(line);
  }
  for (const section of sections.slice(0, -1)) {
    const rule = section.lines.map((line) => RULE.test(line)).lastIndexOf(true);
    if (rule >= 0)
      section.hints = section.lines
        .splice(rule)
        .slice(1)
        .map((line) => line.trim())
        .filter(Boolean);
  }
  return sections;
}

export interface HexProse {
  prose: string;
  /** The links under "Encounters Table". */
  tables: string[];
}

/** Reads all of a map's notes together, because a template's hint is recognised by appearing in most of them. */
export function readHexProse(notes: string[]): HexProse[] {
  const all = notes.map(sectionsOf);
  const uses = new Map<string, number>();
  for (const sections of all) {
    for (const hint of new Set(sections.flatMap(({ hints }) => hints))) countIn(uses, hint);
  }
  const isOwn = (hint: string): boolean => (uses.get(hint) ?? 0) < Math.max(2, notes.length / 2);
  return all.map((sections) => {
    const tables: string[] = [];
    const parts = sections.map(({ heading, lines, hints }) => {
      const ofTables = /^encounters?-tables?$/.test(nameKey(heading));
      const links = ofTables ? [...targetsIn(lines.join("\n"))] : [];
      for (const link of links) tables.push(link);
      const said = links.length === 1 ? lines.filter((line) => !/^[-*\s]*\[\[[^[\]]*\]\]\s*$/.test(line)) : lines;
      const text = [...said, "", ...hints.filter(isOwn)].join("\n").replace(/^(?:\s*\n|---+\n)+|\s+$/g, "");
      return text && `${heading}\n\n${text}`.replace(/^\n+/, "");
    });
    return { prose: parts.filter(Boolean).join("\n\n"), tables };
  });
}
