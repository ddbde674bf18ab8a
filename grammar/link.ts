import type { Link } from "./syntax";
import { endOfMatch } from "./text/words";

const LINK = /\[\[[^[\]]*\]\]/y;

/** Where the `[[link]]` that starts at `at` ends, or `at` if none starts there. */
export function endOfLink(text: string, at: number): number {
  return endOfMatch(LINK, text, at);
}

/** Reads text that is one whole link or embed, and nothing else. */
export function parseLink(written: string): Link | undefined {
  const text = written.trim().replace(/^!/, "");
  if (text === "" || endOfLink(text, 0) !== text.length) return undefined;
  const [target, alias] = cutAt(text.slice(2, -2), /\\?\|/);
  const [note, place] = cutAt(target, /#|(?=\^)/);
  if (!note && !place) return undefined;
  const link: Link = { is: "link", note };
  if (place) link.anchor = place;
  if (alias) link.alias = alias;
  return link;
}

function cutAt(text: string, divider: RegExp): [string, string] {
  const found = divider.exec(text);
  if (!found) return [text.trim(), ""];
  return [text.slice(0, found.index).trim(), text.slice(found.index + found[0].length).trim()];
}
