import { cached } from "../../common/collections";
import type { Campaign } from "../../engine/campaign";
import type { Geography } from "../../engine/views/geography";
import { Hex, hexId } from "../../hex/coordinates";
import { orElse } from "../../language/problem";
import { readBlocks } from "../../markdown/blocks";
import { filledIn, hexTemplate } from "../runs/homes";
import type { Session } from "../session";

/** What the GM has written of a hex. */
export interface HexKey {
  title: string;
  /** The Markdown of the first paragraph in its note. */
  opening(): string;
}

/** The paragraphs that every new hex note gets. */
const BEARINGS = /^(?:Part of \[\[.*\]\]|Neighbours: .*)\.$/;

const allKeys = new WeakMap<Geography, Map<Hex, HexKey>>();
const allParagraphs = new WeakMap<object, string[]>();

function paragraphsIn(text: string): string[] {
  const { tokens } = readBlocks(text);
  return tokens.filter((_, at) => tokens[at - 1]?.type === "paragraph_open").map(({ content }) => content);
}

function findKeys(session: Session, campaign: Campaign, geography: Geography): Map<Hex, HexKey> {
  const template = paragraphsIn(orElse(() => hexTemplate(session, campaign), ""));
  const keys = new Map<Hex, HexKey>();
  for (const { hex, title, declared, home = "" } of geography.keyed.values()) {
    const opening = (): string => {
      const note = session.note(home);
      const paragraphs = note ? cached(allParagraphs, note, () => paragraphsIn(session.text(home) ?? "")) : [];
      const given = template.map((paragraph) => filledIn(paragraph, hexId(hex)));
      return paragraphs.find((paragraph) => !BEARINGS.test(paragraph) && !given.includes(paragraph)) ?? "";
    };
    if (title || declared || opening()) keys.set(hex, { title, opening });
  }
  return keys;
}

/** The hexes with a title, stats or prose. A note that holds only its template and what play wrote does not count. */
export const keyedHexes = (session: Session, campaign: Campaign, geography: Geography): Map<Hex, HexKey> =>
  cached(allKeys, geography, () => findKeys(session, campaign, geography));
