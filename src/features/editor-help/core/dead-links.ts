import { parseLink } from "../../../../grammar/link";
import { nameKey, nearestName } from "../../../../grammar/names";
import type { Link, Span } from "../../../../grammar/syntax";
import { noteName, NoteSource } from "../../../language/notes/note-source";
import { declarationsIn } from "../../../language/notes/stamps";
import { placeIn, Problem, warningAt } from "../../../language/problem";
import type { Program } from "../../../language/program";
import { nodesIn } from "../../../../grammar/nodes";

/** The links written in a note's prose: its rows, its `say` lines and its stats. */
function linksIn(note: NoteSource): { link: Link; span: Span; written: string }[] {
  const found = new Map<string, ReturnType<typeof linksIn>[number]>();
  for (const { text = "", span } of nodesIn(declarationsIn(note))) {
    const links = /\[\[[^[\]{}]+\]\]/g;
    for (let match; (match = links.exec(text)); ) {
      const link = parseLink(match[0]);
      const at = { line: span.line, column: span.column + match.index, end: span.column + links.lastIndex };
      if (link) found.set(`${at.line} ${match[0]}`, { link, span: at, written: match[0] });
    }
  }
  return [...found.values()];
}

/** The app neither indexes links in code nor fades the dead ones, so they are easy to miss. */
export function deadLinks(program: Program, paths: string[]): Problem[] {
  const { lookup, catalog, tables, things } = program;
  const names = paths.map(noteName);
  const leadsSomewhere = (link: Link, from: string): boolean =>
    !link.note || !!(lookup.resolve(link.note, from) ?? things.linked(link, from) ?? tables.find(nameKey(link.note)));
  return [...catalog.notes.values()].flatMap((note) =>
    linksIn(note).flatMap(({ link, span, written }) => {
      if (leadsSomewhere(link, note.path)) return [];
      const meant = nearestName(link.note, names);
      const fixes = meant ? [{ label: `Change to ${meant}`, span, text: written.replace(link.note, () => meant) }] : [];
      const message = `There is no note [[${link.note}]].${meant ? ` Did you mean [[${meant}]]?` : ""}`;
      return warningAt(placeIn(note.path, span), message, fixes);
    })
  );
}
