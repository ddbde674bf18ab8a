import type { Geography } from "../../engine/geography";
import type { Hex } from "../../hex/coordinates";
import { readBlocks } from "../../markdown/blocks";
import type { Session } from "../session";

/** What the GM has written of a hex. */
export interface HexKey {
  title: string;
  /** The Markdown of the first paragraph in its note. */
  opening: string;
}

const allKeys = new WeakMap<Geography, Map<Hex, HexKey>>();
const openings = new WeakMap<object, string>();

function openingOf(session: Session, path: string): string {
  const note = session.note(path);
  if (!note) return "";
  let opening = openings.get(note);
  if (opening === undefined) {
    const { tokens } = readBlocks(session.text(path) ?? "");
    opening = tokens.find((_, at) => tokens[at - 1]?.type === "paragraph_open")?.content ?? "";
    openings.set(note, opening);
  }
  return opening;
}

/** The hexes with a title, a block or prose. A note that only holds what play wrote does not count. */
export function keyedHexes(session: Session, geography: Geography): Map<Hex, HexKey> {
  const known = allKeys.get(geography);
  if (known) return known;
  const keys = new Map<Hex, HexKey>();
  allKeys.set(geography, keys);
  for (const { hex, title, declared, home } of geography.keyed.values()) {
    const opening = home ? openingOf(session, home) : "";
    if (title || declared || opening) keys.set(hex, { title, opening });
  }
  return keys;
}
