import { cached } from "../../../common/collections";
import type { Campaign } from "../../../engine/campaign";
import type { Geography } from "../../../engine/views/geography";
import type { KeyedHex } from "../../../engine/views/keyed-hexes";
import { Hex, hexId } from "../../../hex/coordinates";
import { orElse } from "../../../language/problem";
import { readBlocks } from "../../../markdown/blocks";
import { filledIn, hexTemplate } from "../../../vault/runs/homes";
import type { Session } from "../../../vault/session";

/** What the GM has written of a hex. */
export interface HexKey {
  title: string;
  /** The Markdown of the first paragraph in its note. */
  opening(): string;
}

/** The paragraphs that every new hex note gets. */
const GENERATED_PARAGRAPH = /^(?:Part of \[\[.*\]\]|Neighbours: .*)\.$/;

const allKeys = new WeakMap<Geography, Map<Hex, HexKey>>();
const openings = new WeakMap<KeyedHex, { template: string; opening: string }>();

function paragraphsIn(text: string): string[] {
  const { tokens } = readBlocks(text);
  return tokens.filter((_, at) => tokens[at - 1]?.type === "paragraph_open").map(({ content }) => content);
}

function findKeys(session: Session, campaign: Campaign, geography: Geography): Map<Hex, HexKey> {
  const template = orElse(() => hexTemplate(session.vault, campaign), "");
  const templateParagraphs = paragraphsIn(template);
  const openingOf = (keyed: KeyedHex): string => {
    const known = openings.get(keyed);
    if (known?.template === template) return known.opening;
    const given = templateParagraphs.map((paragraph) => filledIn(paragraph, hexId(keyed.hex)));
    const paragraphs = paragraphsIn(session.vault.text(keyed.home ?? "") ?? "");
    const opening =
      paragraphs.find((paragraph) => !GENERATED_PARAGRAPH.test(paragraph) && !given.includes(paragraph)) ?? "";
    openings.set(keyed, { template, opening });
    return opening;
  };
  const keys = new Map<Hex, HexKey>();
  for (const keyed of geography.keyed.values()) {
    const { hex, title, declared } = keyed;
    if (title || declared || openingOf(keyed)) keys.set(hex, { title, opening: () => openingOf(keyed) });
  }
  return keys;
}

/** The hexes with a title, stats or prose. A note that holds only its template and what play wrote does not count. */
export const keyedHexes = (session: Session, campaign: Campaign, geography: Geography): Map<Hex, HexKey> =>
  cached(allKeys, geography, () => findKeys(session, campaign, geography));
