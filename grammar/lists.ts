import type { Words } from "./syntax";
import { bracketStep, findUnenclosed } from "./text/enclosures";
import { part } from "./text/words";

/** The items between commas, leaving out empty ones. Links, quotes, braces and brackets stay whole. */
export function splitList(words: Words): Words[] {
  const { text } = words;
  const commas: number[] = [];
  const commasBeforeBracket: number[] = [];
  findUnenclosed(text, (at) => {
    const step = bracketStep(text[at]);
    if (text[at] === ",") commas.push(at);
    else if (step > 0) commasBeforeBracket.push(commas.length);
    // Only a bracket that closes hides its commas.
    else if (step < 0) commas.length = commasBeforeBracket.pop() ?? commas.length;
  });
  return cutAround(words, commas).filter((item) => item.text !== "");
}

/** The cells of a row that starts with a pipe. The last pipe may be left out. */
export function splitCells(row: Words): Words[] {
  const pipes: number[] = [];
  findUnenclosed(row.text, (at) => void (row.text[at] === "|" && pipes.push(at)), true);
  const closed = pipes.length > 1 && pipes[pipes.length - 1] === row.text.length - 1;
  return cutAround(row, pipes).slice(1, closed ? -1 : undefined);
}

function cutAround(words: Words, dividers: number[]): Words[] {
  return [-1, ...dividers].map((divider, index) => part(words, divider + 1, dividers[index]));
}
