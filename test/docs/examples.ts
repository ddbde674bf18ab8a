/** Reads a page as the steps that a reader would take. "The manual" in docs/contributing.md has the convention. */
import { rowsAt, Token, tokensOf } from "./pages";

export type Step = { line: number } & (
  | { is: "note"; path: string; text: string }
  | { is: "command"; command: string; shown?: string }
  | { is: "value"; source: string; shown: string }
);

export interface Example {
  line: number;
  vault: string;
  steps: Step[];
}

const COMMAND = /^(?:wildmarch|node dist\/wildmarch\.js) /;

const commentIn = (token?: Token) =>
  (token?.type === "html_block" && /^<!--(.*)-->$/s.exec(token.content.trim())?.[1].trim()) || "";

const setting = (token: Token | undefined, name: string) => commentIn(token).split(`${name}: `)[1];

function stepsInFence({ info, content }: Token, above: Token | undefined, line: number): Step[] {
  const note = setting(above, "note");
  if (note || info === "wildmarch") {
    const text = info === "wildmarch" ? `\`\`\`wildmarch\n${content}\`\`\`\n` : content;
    return [{ is: "note", line, path: note ?? `Line ${line}.md`, text }];
  }
  const typed = info === "console" ? content.split(/^\$ /m) : info === "sh" ? content.split("\n") : [];
  return typed
    .filter((text) => COMMAND.test(text))
    .map((text) => {
      const [command, ...output] = text.trimEnd().split("\n");
      return { is: "command", line, command, shown: output.join("\n") || undefined };
    });
}

function stepsAt(tokens: Token[], at: number): Step[] {
  const [token, next] = [tokens[at], tokens[at + 1]];
  const line = (token.map?.[0] ?? 0) + 1;
  if (token.type === "fence") return stepsInFence(token, tokens[at - 1], line);
  if (COMMAND.test(commentIn(token)))
    return [
      { is: "command", line, command: commentIn(token), shown: next?.info === "text" ? next.content : undefined },
    ];
  if (token.type !== "table_open") return [];
  const [header, ...rows] = rowsAt(tokens, at);
  const [source, shown] = ["Example", "Gives"].map((title) => header.indexOf(title));
  return rows.flatMap((cells, nth) =>
    cells[source] && cells[shown]
      ? { is: "value", line: line + 2 + nth, source: cells[source], shown: cells[shown] }
      : []
  );
}

export function examplesIn(page: string): Example[] {
  const tokens = tokensOf(page);
  const examples: Example[] = [{ line: 1, vault: "empty", steps: [] }];
  tokens.forEach((token, at) => {
    const vault = setting(token, "vault");
    if (vault) examples.push({ line: token.map[0] + 1, vault, steps: [] });
    else examples[examples.length - 1].steps.push(...stepsAt(tokens, at));
  });
  return examples.filter(({ steps }) => steps.length);
}
