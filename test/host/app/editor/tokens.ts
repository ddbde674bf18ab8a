import { StreamLanguage, type StringStream } from "@codemirror/language";
import { tags } from "@lezer/highlight";

interface State {
  lines: number;
  frontmatter: boolean;
  fence: string;
  /** The rest of a piece of inline syntax, as lengths and token names. */
  ahead: [number, string][];
}

// Opening mark, text, closing mark; then the text's token and the marks'.
const INLINE: [RegExp, string, string][] = [
  [/^(`+)([^`].*?)(\1)/, "inline-code", "formatting formatting-code inline-code"],
  [/^(!?\[\[(?:[^\]|]+\|)?)([^\]]+)(\]\])/, "hmd-internal-link", "formatting-link"],
  [/^(\*\*)(\S.*?)(\*\*)/, "strong", "formatting formatting-strong strong"],
  [/^(\*|_\B)([^\s*_][^*_]*)(\1)/, "em", "em formatting formatting-em"],
  [/^(%%)(.+?)(%%)/, "comment", "comment comment-mark"],
];

const fenceLine = (edge: string) =>
  `HyperMD-codeblock HyperMD-codeblock-${edge} HyperMD-codeblock-${edge}-bg HyperMD-codeblock-bg`;

function wholeLine(stream: StringStream, state: State): string | undefined {
  const first = state.lines++ === 0;
  if (state.frontmatter || (first && stream.string === "---")) {
    state.frontmatter = first || stream.string !== "---";
    return "hmd-frontmatter";
  }
  const [, marks = "", rest = ""] = /^[\s>]*(`{3,}|~{3,})([^`]*)$/.exec(stream.string) ?? [];
  if (!state.fence) {
    state.fence = marks;
    return marks ? fenceLine("begin") : undefined;
  }
  if (!marks.startsWith(state.fence) || rest.trim()) return "hmd-codeblock";
  state.fence = "";
  return fenceLine("end");
}

function token(stream: StringStream, state: State): string | null {
  if (stream.sol()) {
    const name = wholeLine(stream, state);
    const [heading, hashes] = /^(#{1,6}) +(?=\S)/.exec(stream.string) ?? [];
    const header = `header header-${hashes?.length}`;
    if (name) state.ahead = [[stream.string.length, name]];
    else if (heading)
      state.ahead = [
        [heading.length, `formatting formatting-header ${header}`],
        [stream.string.length - heading.length, header],
      ];
  }
  for (const [pattern, text, marks] of state.ahead.length ? [] : INLINE) {
    const match = pattern.exec(stream.string.slice(stream.pos));
    if (match)
      state.ahead = [
        [match[1].length, marks],
        [match[2].length, text],
        [match[3].length, marks],
      ];
  }
  const [[length, name] = [1, null], ...later] = state.ahead;
  state.ahead = later;
  stream.pos += length;
  if (!name) stream.eatWhile(/\w/);
  return name;
}

/** Like the app's, this gives a flat run of tokens named by their classes, and no FencedCode node. */
export const flatMarkdown = StreamLanguage.define<State>({
  startState: () => ({ lines: 0, frontmatter: false, fence: "", ahead: [] }),
  token,
  blankLine: (state) => void state.lines++,
  // CodeMirror keeps only the tokens that have a tag.
  tokenTable: new Proxy({}, { get: () => tags.content }),
});
