import { existsSync, readdirSync, readFileSync } from "node:fs";
import MarkdownIt from "markdown-it";

export const PAGES = [
  ...["README.md"].filter((path) => existsSync(path)),
  ...readdirSync("docs").flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : [])),
];

export const textOf = (page: string) => readFileSync(page, "utf8");

export const tokensOf = (page: string) => new MarkdownIt({ html: true }).parse(textOf(page), {});

export type Token = ReturnType<typeof tokensOf>[number];

/** A heading's or a cell's words, without their marks. */
export const wordsOf = (inline: Token) => (inline.children ?? []).map(({ content }) => content).join("");

/** The cells of the table that opens at this token, its header first. */
export function rowsAt(tokens: Token[], start: number) {
  const rows: string[][] = [];
  for (let at = start; tokens[at].type !== "table_close"; at++) {
    if (tokens[at].type === "tr_open") rows.push([]);
    if (tokens[at].type === "inline") rows[rows.length - 1].push(wordsOf(tokens[at]));
  }
  return rows;
}
