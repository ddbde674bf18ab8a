import { expectedAt } from "../../grammar/editor/expected";
import { parseBlock, sourceLines } from "../../grammar/parse";
import { Random } from "../../src/dice/random";
import { textChange } from "../../src/vault/edits/passages";
import { readNote } from "../../src/vault/notes/note";

/** All that the libraries make of these notes, and of each block with a word cut from every line in turn. */
export function readings(texts: string[]): string[] {
  const random = new Random(1);
  return texts.map((text, index) => {
    const note = readNote("Note.md", text);
    const { fields, fault } = note.frontmatter();
    const damaged = note.blocks.map(({ source }) => {
      const lines = sourceLines(source.replace(/ \S+/g, (word) => (random.face(6) === 1 ? "" : word)));
      return [parseBlock(lines), lines.slice(0, 5).map(({ line, text }) => expectedAt(lines, line, text.length + 1))];
    });
    const change = textChange(texts[index - 1] ?? "", text);
    return JSON.stringify([note.blocks, damaged, [...fields], fault, note.plainTables(), change]);
  });
}
