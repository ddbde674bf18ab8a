/** What the map's tools write: the lines that a GM would have typed. */
import { nameKey } from "../../../../grammar/names";
import type { Declaration, MapDeclaration } from "../../../../grammar/syntax";
import { counted, freeName } from "../../../common/wording";
import type { Campaign } from "../../../engine/campaign";
import type { Stored, ThingRef } from "../../../engine/outcome";
import { refOf, thingCard } from "../../../engine/views/cards";
import { geographyOf } from "../../../engine/views/geography";
import { areaAsRanges } from "../../../hex/areas";
import { Hex, hexId, inRectangle } from "../../../hex/coordinates";
import { declarationsIn } from "../../../language/notes/stamps";
import { fail, placeIn } from "../../../language/problem";
import { withValues } from "../../../vault/frontmatter/write";
import { readNote } from "../../../vault/notes/note";
import type { TextEdit } from "../../../vault/result";
import type { Session } from "../../../vault/session";
import { paintGrid, setMapSetting } from "./grid-edits";
import { gridOf, imageBoxOf } from "./picture-box";
import { listLines, NoteLines, withBlock } from "../../../vault/edits/note-lines";
import { hexRef } from "../shared/hex-ref";
import { boxAsText } from "../shared/picture-box";
import type { CampaignRef, Result } from "../../../vault/result";

/** One change to a thing's stat: `items` for its block, or frontmatter if that is where the stat now comes from. */
interface StatEdit {
  thing: ThingRef;
  key: string;
  items: string[];
  stored: Stored | undefined;
}

/** What one use of a tool does to the map. */
export type MapEdit =
  | { is: "terrain"; hexes: Hex[]; terrain: string | undefined }
  | { is: "setting"; key: string; items: string[] }
  | { is: "region"; name: string; hexes: Hex[]; erase: boolean }
  | { is: "path"; name: string; kind: string; hexes: Hex[] }
  | { is: "party"; name: string; hex: Hex };

/** Writes an edit as one step to undo. */
export async function editMap(session: Session, campaign: CampaignRef, label: string, edit: MapEdit): Promise<Result> {
  const editor = new MapEdits(session, session.vault.campaigns.of(campaign.folder));
  const result = await session.commitEdits(campaign, label, editor.of(edit));
  return result.status === "done" ? { ...result, notices: [...result.notices, ...editor.notices] } : result;
}

export class MapEdits {
  /** What the edits do beyond what was asked, to tell the GM once they are written. */
  readonly notices: string[] = [];

  constructor(private readonly session: Session, private readonly campaign: Campaign) {}

  of(edit: MapEdit): TextEdit[] {
    switch (edit.is) {
      case "terrain":
        return this.terrain(edit.hexes, edit.terrain);
      case "setting":
        return this.setting(edit.key, edit.items);
      case "region":
        return this.region(edit.name, edit.hexes, edit.erase);
      case "path":
        return this.path(edit.name, edit.kind, edit.hexes);
      case "party":
        return this.party(edit.name, edit.hex);
    }
  }

  terrain(hexes: Hex[], terrain: string | undefined): TextEdit[] {
    const geography = geographyOf(this.campaign);
    // A hex's own note or block outranks the grid, so its line has to change too.
    const overridden = hexes.flatMap((hex) => {
      const own = geography.keyed.has(hex) && geography.statAt(hex, "terrain").own;
      return own
        ? this.stat({ thing: hexRef(hex), key: "terrain", items: terrain ? [terrain] : [], stored: terrain })
        : [];
    });
    const shown = gridOf(geography);
    const painted = this.map((lines, map, path) => paintGrid(lines, map, path, hexes, terrain, shown));
    // A picture with no box of its own is as wide as the grid, and must not stretch when that grows.
    const grows = terrain && shown && hexes.some((hex) => !inRectangle(shown, hex));
    const box = [boxAsText(imageBoxOf(geography))];
    const pinned = grows && geography.image && !geography.image.box ? this.setting("image-box", box) : [];
    return merged([painted, ...pinned, ...overridden]);
  }

  setting(key: string, items: string[]): TextEdit[] {
    return [this.map((lines, map) => setMapSetting(lines, map, key, items))];
  }

  region(name: string, hexes: Hex[], erase: boolean): TextEdit[] {
    const region = geographyOf(this.campaign).regions.find(({ thing }) => nameKey(thing.name) === nameKey(name));
    const area = new Set(region?.hexes);
    const size = area.size;
    for (const hex of hexes) {
      if (erase) area.delete(hex);
      else area.add(hex);
    }
    const taken = erase ? [] : this.takenFromSmaller(name, new Set(hexes), area.size);
    if (area.size === size) return merged(taken);
    const painted = region
      ? this.area(region.thing, area)
      : [this.newNote("Regions/", name, [`region ${name}`, ...listLines("hexes", areaAsRanges(area))])];
    return merged([...painted, ...taken]);
  }

  /** A hex belongs first to its smallest region, so paint shows only once the smaller ones give the hex up. */
  private takenFromSmaller(name: string, painted: Set<Hex>, size: number): TextEdit[] {
    return geographyOf(this.campaign).regions.flatMap(({ thing, hexes }) => {
      const own = new Set(hexes);
      const kept = [...own].filter((hex) => !painted.has(hex));
      if (nameKey(thing.name) === nameKey(name) || own.size > size || kept.length === own.size) return [];
      this.notices.push(
        kept.length
          ? `${name} took ${counted(own.size - kept.length, "hex")} from ${thing.name}.`
          : `${thing.name} now lies inside ${name}, and keeps its hexes. To be rid of it, choose it and erase.`
      );
      return kept.length ? this.area(thing, new Set(kept)) : [];
    });
  }

  private area(thing: ThingRef, hexes: Set<Hex>): TextEdit[] {
    const items = areaAsRanges(hexes);
    return this.stat({ thing, key: "hexes", items, stored: items });
  }

  path(name: string, kind: string, hexes: Hex[]): TextEdit[] {
    const path = geographyOf(this.campaign).paths.find(({ thing }) => nameKey(thing.name) === nameKey(name));
    const items = hexes.map(hexId);
    if (!path) {
      const block = [`path ${name}`, `  kind: ${kind}`, ...listLines("hexes", items)];
      return [{ path: this.mapPath(), change: (text) => withBlock(text ?? withBlock(text, ["map"]), block) }];
    }
    return merged([
      ...this.stat({ thing: path.thing, key: "hexes", items, stored: items }),
      ...(kind === path.kind ? [] : this.stat({ thing: path.thing, key: "kind", items: [kind], stored: kind })),
    ]);
  }

  /** Makes a party, or puts one down elsewhere without its travelling there. */
  party(name: string, hex: Hex): TextEdit[] {
    const party = geographyOf(this.campaign).parties.find(({ thing }) => nameKey(thing.name) === nameKey(name));
    const at = hexId(hex);
    if (!party) return [this.newNote("", name, [`party ${name}`, `  at: ${at}`])];
    const { thing } = party;
    const seen = [...new Set([...party.seen, hex])].map(hexId);
    const isSet = (key: string): boolean => ["play", "block"].includes(this.originOf(thing, key));
    const isOnRoute = hex === party.at || party.route.includes(hex);
    const route = isOnRoute ? party.route.slice(hex === party.at ? 0 : party.route.indexOf(hex) + 1).map(hexId) : [];
    if (party.route.length && !isOnRoute)
      this.notices.push(`${at} is not on the route of ${thing.name}, so the route is cleared.`);
    if (party.seemsAt !== party.at) this.notices.push(`${thing.name} is no longer lost.`);
    return merged([
      ...this.stat({ thing, key: "at", items: [at], stored: at }),
      ...(isSet("seems-at") ? this.stat({ thing, key: "seems-at", items: [], stored: undefined }) : []),
      ...(route.length < party.route.length
        ? this.stat({ thing, key: "route", items: route, stored: route.length ? route : undefined })
        : []),
      ...(isSet("seen") ? this.stat({ thing, key: "seen", items: seen, stored: seen }) : []),
    ]);
  }

  private originOf(thing: ThingRef, key: string): string {
    return thingCard(this.campaign, thing)?.stats.find((stat) => stat.key === key)?.origin ?? "default";
  }

  private stat({ thing, key, items, stored }: StatEdit): TextEdit[] {
    const card = thingCard(this.campaign, thing);
    if (!card) return [];
    const { home, declaredAt } = card;
    if (!declaredAt || this.originOf(thing, key) === "play") {
      return [{ path: home.path, change: (text) => text && withValues(home.path, text, [[key, stored]]) }];
    }
    const change = (text = ""): string => {
      const lines = new NoteLines(text);
      for (const found of declarationsIn(readNote(declaredAt.path, text))) {
        const ref = found.is === "thing" && refOf(found);
        if (found.is !== "thing" || !ref || ref.kind !== thing.kind || nameKey(ref.name) !== nameKey(thing.name))
          continue;
        refuseBroken(declaredAt.path, found);
        lines.setStat({ span: found.span, lines: found.stats, sibling: found.hooks[0]?.span }, key, items);
        return lines.toString();
      }
      return fail(declaredAt, `${thing.name} is no longer in this note, so nothing was changed.`);
    };
    return [{ path: declaredAt.path, change }];
  }

  private map(edit: (lines: NoteLines, map: MapDeclaration, path: string) => void): TextEdit {
    const path = this.mapPath();
    const change = (text: string | undefined): string => {
      const map = declarationsIn(readNote(path, text ?? "")).find(
        (found): found is MapDeclaration => found.is === "map"
      );
      if (!map) return change(withBlock(text, ["map"]));
      refuseBroken(path, map);
      const lines = new NoteLines(text ?? "");
      edit(lines, map, path);
      return lines.toString();
    };
    return { path, change };
  }

  private mapPath(): string {
    return geographyOf(this.campaign).declaredAt?.path ?? this.freePath("", "Map");
  }

  private newNote(folder: string, title: string, block: string[]): TextEdit {
    return { path: this.freePath(folder, title), change: (text) => withBlock(text, block) };
  }

  private freePath(folder: string, title: string): string {
    const { lookup } = this.session.vault;
    const stem = this.campaign.folder + folder + lookup.fileName(title);
    return `${freeName(stem, (name) => lookup.taken(`${name}.md`))}.md`;
  }
}

function refuseBroken(path: string, { broken, span }: Declaration): void {
  if (broken) fail(placeIn(path, span), `The block at line ${span.line} of ${path} has an error. Fix that first.`);
}

/** One edit for each note. */
function merged(edits: TextEdit[]): TextEdit[] {
  return [...new Set(edits.map(({ path }) => path))].map((path) => ({
    path,
    change: (text) => edits.reduce((soFar, edit) => (edit.path === path ? edit.change(soFar) ?? soFar : soFar), text),
  }));
}
