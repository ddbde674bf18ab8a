import { nameKey } from "../../../grammar/names";
import { hexId, parseHexTitle } from "../../hex/coordinates";
import { noteName } from "../../language/notes/note-source";
import { thingsIn } from "../../language/notes/stamps";
import { readNote } from "../notes/note";
import { asTitle, NoteLines } from "./note-lines";

/**
 * The text of a note that was renamed. If it was named for a hex whose block has a title, that title follows the new
 * name, as it would otherwise outrank it.
 */
export function withHexRetitled(text: string, from: string, to: string): string {
  if (noteName(from) === noteName(to)) return text;
  const [block, another] = thingsIn(readNote(to, text)).filter(({ kind }) => kind.key === "hex");
  const written = block && !another ? parseHexTitle(block.title.text) : undefined;
  if (!written?.title) return text;
  const titleIn = (path: string): string | undefined => {
    const { hex = written.hex, title = noteName(path) } = parseHexTitle(noteName(path)) ?? {};
    return hex === written.hex ? title : undefined;
  };
  const [before, after] = [titleIn(from), titleIn(to)];
  const isTitle = (name: string): boolean => nameKey(name) === nameKey(written.title);
  const wasNamedForIt = before !== undefined && (parseHexTitle(noteName(from)) !== undefined || isTitle(before));
  if (!wasNamedForIt || !after || after === before || (!before && isTitle(after))) return text;
  const lines = new NoteLines(text);
  lines.replace(block.title.span, `${hexId(written.hex)} ${asTitle(after)}`);
  return lines.toString();
}
