import { traitsOf } from "../keywords";
import type { Words } from "../syntax";
import { bracketStep, findUnenclosed, withoutComment } from "../text/enclosures";
import { isSpace, openingOf, wordsAt } from "../text/words";

const ON_ONE_LINE = new Set<string>(["button", "show"]);

/** Whether the line after this one, given with its indent, should be indented further. */
export function opensBlock(lineText: string): boolean {
  const words = withoutComment(wordsAt(lineText, 1, 1));
  const { word, rest } = openingOf(words);
  if (word === "rule") return rest.text !== "" && !rest.text.startsWith(":") && !hasResult(rest.text);
  if (word === "table" || word === "scale")
    return /^[^:]/.test(rest.text) && (word === "table" || !/:./.test(rest.text));
  if (needsBody(words)) return true;
  return word !== "" && !isSpace(lineText, 0) && !ON_ONE_LINE.has(word) && !/^[:.=]/.test(rest.text);
}

/** Whether this is a statement or hook that is incomplete without lines under it. */
export function needsBody(words: Words): boolean {
  let { word, rest } = openingOf(words);
  if (word === "secret") {
    if (rest.text === "") return true;
    ({ word, rest } = openingOf(rest));
  }
  return traitsOf(word).hasBody === true && findUnenclosed(rest.text, (at) => rest.text[at] === ":") < 0;
}

function hasResult(heading: string): boolean {
  let depth = 0;
  const equals = findUnenclosed(heading, (at) => (depth += bracketStep(heading[at])) === 0 && heading[at] === "=");
  return equals >= 0 && equals < heading.length - 1;
}
