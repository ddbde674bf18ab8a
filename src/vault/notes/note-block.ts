import { parseBlock } from "../../../grammar/parse";
import type { SourceLine } from "../../../grammar/syntax";
import type { NoteBlock } from "../../language/notes/note-source";
import type { Fence } from "../../markdown/fences";
import { hasPlaceholder } from "../../markdown/placeholders";

/** Leaves out each declaration whose first line waits for a template to fill it in, with the lines under it. */
function withoutTemplates(lines: SourceLine[]): SourceLine[] {
  const indentOf = ({ text }: SourceLine): number => text.search(/\S/);
  const margin = lines.map(indentOf).find((indent) => indent >= 0) ?? 0;
  let inTemplate = false;
  return lines.map((line) => {
    const indent = indentOf(line);
    const starts = indent >= 0 && indent <= margin && /^\s*(?:\p{L}|<%)/u.test(line.text);
    if (starts) inTemplate = hasPlaceholder(line.text.replace(/\s\/\/.*/, ""));
    return inTemplate ? { ...line, text: "" } : line;
  });
}

export function readFence({ lines, source, firstLine, lastLine, brokenAt }: Fence): NoteBlock {
  const kept = hasPlaceholder(source) ? withoutTemplates(lines) : lines;
  const { declarations, faults } = parseBlock(kept);
  if (brokenAt) {
    const last = declarations[declarations.length - 1];
    if (last) last.broken = true;
    const lacks = brokenAt.quoted
      ? "lacks the `>` that the lines above it have"
      : "is not indented like those above it";
    const { line, column, text } = lines[lines.length - 1] ?? { line: firstLine, column: 1, text: "" };
    faults.push({
      span: { line, column, end: column + text.length },
      message: `Line ${brokenAt.line} ${lacks}, so the block ends here and the rest of it is not read.`,
    });
  }
  const hasTemplate = kept.some((line, at) => line !== lines[at]);
  return { declarations, faults, source, firstLine, lastLine, hasTemplate };
}
