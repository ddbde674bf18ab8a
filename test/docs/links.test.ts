import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { PAGES, tokensOf, wordsOf } from "./pages";

/** As GitHub makes them. */
const anchorsIn = (page: string) =>
  tokensOf(page).flatMap(({ type }, at, tokens) =>
    type === "heading_open"
      ? wordsOf(tokens[at + 1])
          .toLowerCase()
          .replace(/[^\p{L}\p{N} _-]/gu, "")
          .replace(/ /g, "-")
      : []
  );

const linksIn = (page: string) =>
  tokensOf(page)
    .flatMap(({ children }) => children ?? [])
    .flatMap((token) => token.attrGet("href") ?? token.attrGet("src") ?? [])
    .filter((link) => !/^\w+:/.test(link))
    .map((link) => {
      const [path, anchor] = decodeURI(link).split("#");
      return { link, anchor, target: path ? join(dirname(page), path) : page };
    });

for (const page of PAGES) {
  test(`the links in ${page} lead somewhere`, () => {
    const dead = linksIn(page).filter(
      ({ target, anchor }) => !existsSync(target) || (anchor && !anchorsIn(target).includes(anchor))
    );
    expect(dead.map(({ link }) => link)).toEqual([]);
  });
}
