/** An imported map as the notes that a GM would have typed. */
import { LIMITS } from "../../../../grammar/limits";
import { nameKey } from "../../../../grammar/names";
import { cached } from "../../../common/collections";
import { capitalised, freeName } from "../../../common/wording";
import type { Campaign } from "../../../engine/campaign";
import { areaAsRanges } from "../../../hex/areas";
import { areaOf, Hex, hexAt, hexId } from "../../../hex/coordinates";
import { joinedUp, rectangleAround } from "../../../hex/plane";
import { NO_TERRAIN } from "../../../language/model/map";
import { noteName, NoteLookup } from "../../../language/notes/note-source";
import { fail } from "../../../language/problem";
import { inert } from "../../../vault/journal/prose";
import { freeSymbol } from "../../map/core";
import { asName, asTitle, listLines, withBlock } from "../../../vault/edits/note-lines";
import { linkShowing, retargeted } from "../../../vault/notes/links";
import { pathKey } from "../../../vault/notes/paths";
import { commonest, ImportedMap } from "./imported";

/** Where a map goes: into a campaign, or into a folder under it as a campaign of its own with the same rulebooks. */
export interface Destination {
  lookup: NoteLookup;
  campaign: Campaign;
  folder: string;
  /** Table notes are linked to where they are, and not copied. */
  inVault: boolean;
}

const statLine = (key: string, value: string | undefined): string[] => (value ? [`  ${key}: ${value}`] : []);

export class ImportNotes {
  /** By path, the map's own note first. */
  readonly notes = new Map<string, string>();
  readonly mapPath: string;
  private readonly claimed = new Set<string>();
  private readonly tablePaths = new Map<string, string>();
  /** By key: each terrain's name and its hexes. */
  private readonly terrains = new Map<string, { name: string; hexes: Hex[]; color?: string; encounters?: string }>();

  constructor(private readonly map: ImportedMap, private readonly to: Destination) {
    this.mapPath = this.claim("", "Map");
    this.notes.set(this.mapPath, "");
    this.sortTerrains();
    this.placeTables();
    this.addHexNotes(this.addRegions());
    const blocks = [this.campaignLines(), this.mapLines(), this.terrainLines(), this.pathLines()];
    const opening = inert(`Brought in from ${map.program}: ${map.title}.`);
    const text = blocks.filter((lines) => lines.length).reduce<string>(withBlock, opening);
    const remarks = map.paths.flatMap(({ name, prose }) => (prose ? inert(`**${name}**: ${prose}`) : []));
    const leftOut = map
      .leftOut()
      .map(({ path, line, message }) => `- ${inert(`${message} (${path}, line ${line})`).replace(/[[\]\n]/g, "\\$&")}`);
    const after = [...new Set(remarks), ...(leftOut.length ? ["## Not brought in", leftOut.join("\n")] : [])];
    this.notes.set(this.mapPath, [text.trimEnd(), ...after].join("\n\n") + "\n");
  }

  private get joins(): boolean {
    return this.to.folder === this.to.campaign.folder;
  }

  private claim(folder: string, title: string): string {
    const stem = this.to.folder + folder + this.to.lookup.fileName(title);
    const isTaken = (name: string): boolean =>
      this.to.lookup.taken(`${name}.md`) || this.claimed.has(pathKey(`${name}.md`));
    const path = `${freeName(stem, isTaken)}.md`;
    this.claimed.add(pathKey(path));
    return path;
  }

  /** A name that no thing of the kind has, in the campaign or among those `used`. */
  private claimName(kind: "region" | "path", wanted: string, used: Set<string>): string {
    const { things, kinds } = this.to.campaign.program;
    const isTaken = (name: string): boolean =>
      used.has(nameKey(name)) || (this.joins && !!things.find(kinds[kind], name));
    const name = freeName(wanted, isTaken);
    used.add(nameKey(name));
    return name;
  }

  /** By its whole path, since notes made in one go cannot yet know whose names they share. */
  private link(path: string, title = noteName(path)): string {
    return linkShowing(path.replace(/\.md$/i, ""), title);
  }

  private sortTerrains(): void {
    for (const [hex, { terrain }] of this.map.hexes) {
      const name = asName(terrain ?? "");
      if (terrain && !nameKey(name))
        this.map.leaveOut(this.map.place, `The terrain “${terrain}”, which has no letter or digit.`);
      if (!terrain || !nameKey(name)) continue;
      cached(this.terrains, nameKey(name), () => ({
        name,
        hexes: [] as Hex[],
        color: this.map.colors.get(terrain),
      })).hexes.push(hex);
    }
  }

  /** If most of a terrain's hexes share a table, and the rest have their own, it is written once on the terrain. */
  private placeTables(): void {
    const { map } = this;
    const stat = this.to.campaign.program.kinds.hex.stats.get("encounters");
    if (map.tables.size && stat && stat.type.is !== "table") {
      map.leaveOut(map.place, "Encounter tables: this campaign's “encounters” stat is not a table.");
      return;
    }
    for (const [path, text] of map.tables) {
      this.tablePaths.set(path, this.to.inVault ? path : this.claim("Tables/", noteName(path)));
      if (!this.to.inVault) this.notes.set(this.tablePaths.get(path) ?? path, text);
    }
    for (const terrain of this.terrains.values()) {
      const tables = terrain.hexes.map((hex) => map.at(hex).encounters);
      if (tables.length > 1 && tables.every(Boolean) && !this.isSet(terrain.name, "encounters"))
        terrain.encounters = commonest(tables);
    }
  }

  private tableLine(source: string | undefined): string[] {
    const path = this.tablePaths.get(source ?? "");
    return statLine("encounters", path && `[[${path.replace(/\.md$/i, "")}]]`);
  }

  /** Whether the campaign's own notes give this terrain that stat. A second value would be an error. */
  private isSet(terrain: string, key: string): boolean {
    const { things, kinds, catalog } = this.to.campaign.program;
    const blocks = this.joins ? things.find(kinds.terrain, terrain)?.declarations ?? [] : [];
    return blocks.some(({ node, path }) => catalog.notes.has(path) && node.stats.some((line) => line.name.key === key));
  }

  /** Gives the link to each hex's region. */
  private addRegions(): Map<Hex, string> {
    const regions = new Map<string, { name: string; hexes: Hex[] }>();
    for (const [hex, { region }] of this.map.hexes) {
      const name = asTitle(region);
      if (name) cached(regions, nameKey(name) || name, () => ({ name, hexes: [] as Hex[] })).hexes.push(hex);
    }
    const used = new Set<string>();
    const links = new Map<Hex, string>();
    for (const region of regions.values()) {
      const name = this.claimName("region", region.name, used);
      const path = this.claim("Regions/", name);
      this.notes.set(path, withBlock("", [`region ${name}`, ...listLines("hexes", areaAsRanges(region.hexes))]));
      for (const hex of region.hexes) links.set(hex, this.link(path, name));
    }
    return links;
  }

  private addHexNotes(regionLinks: Map<Hex, string>): void {
    const { map } = this;
    const keyed = [...map.hexes]
      .sort(([a], [b]) => a - b)
      .flatMap(([hex, { title, icon, prose, terrain, encounters }]) => {
        const usual = this.terrains.get(nameKey(asName(terrain ?? "")))?.encounters;
        const stats = [...statLine("icon", icon), ...(encounters === usual ? [] : this.tableLine(encounters))];
        const name = `${hexId(hex)} ${asTitle(title)}`.trim();
        return title || prose || stats.length ? { hex, name, stats, prose, path: this.claim("Hexes/", name) } : [];
      });
    const paths = new Map(keyed.map(({ hex, path }) => [hex, path.replace(/\.md$/, "")]));
    const retarget = (target: string): string | undefined => {
      const hex = map.linkedHex?.(target);
      return hex === undefined ? undefined : paths.get(hex) ?? `${this.to.folder}Hexes/${hexId(hex)}`;
    };
    for (const { hex, name, stats, prose = "", path } of keyed) {
      const paragraphs = [retargeted(prose, retarget), regionLinks.has(hex) ? `Part of ${regionLinks.get(hex)}.` : ""];
      this.notes.set(
        path,
        [withBlock("", [`hex ${name}`, ...stats]).trimEnd(), ...paragraphs].filter(Boolean).join("\n\n") + "\n"
      );
    }
  }

  private campaignLines(): string[] {
    const { campaign, folder } = this.to;
    const declared = campaign.program.kinds.hex.stats.has("encounters") && this.joins;
    return [
      ...(this.joins
        ? []
        : [
            `campaign ${asTitle(noteName(folder.slice(0, -1)))}`,
            ...statLine("rules", campaign.rulebooks().join(", ")),
          ]),
      ...(this.tablePaths.size && !declared ? ["stats of hex", "  encounters: table"] : []),
    ];
  }

  private mapLines(): string[] {
    const { hexes, layout, place } = this.map;
    const { left, top, right, bottom } = rectangleAround(hexes.keys()) ?? fail(place, "This map has no hexes.");
    if (areaOf({ left, top, right, bottom }) > LIMITS.mapHexes) {
      const corners = `${hexId(hexAt(left, top))} to ${hexId(hexAt(right, bottom))}`;
      fail(place, `This map runs from ${corners}, and a map holds up to ${LIMITS.mapHexes} hexes.`);
    }
    const legend = new Map<string, string>();
    const symbols = new Map<Hex, string>();
    for (const terrain of [...this.terrains.values()].sort((a, b) => b.hexes.length - a.hexes.length)) {
      const symbol = freeSymbol(terrain.name, [...legend.keys()]);
      legend.set(symbol, `${symbol} ${terrain.name}`);
      for (const hex of terrain.hexes) symbols.set(hex, symbol);
    }
    const width = [...legend.keys()].reduce((most, { length }) => Math.max(most, length), 1);
    const row = (at: number): string =>
      Array.from({ length: right - left + 1 }, (_, column) =>
        (symbols.get(hexAt(left + column, at)) ?? NO_TERRAIN).padEnd(width)
      ).join(" ");
    return [
      "map",
      ...statLine("hexes", layout.pointy ? "pointy" : ""),
      ...statLine(layout.pointy ? "shifted" : "lower", layout.shifted),
      ...statLine("origin", left === 1 && top === 1 ? "" : hexId(hexAt(left, top))),
      ...listLines("legend", [...legend.values()]),
      ...Array.from({ length: bottom - top + 1 }, (_, at) => `  | ${row(top + at).trimEnd()}`),
    ];
  }

  private terrainLines(): string[] {
    return [...this.terrains.values()].flatMap(({ name, color, encounters }) => {
      const kept = color && this.isSet(name, "color");
      if (kept) this.map.leaveOut(this.map.place, `The colour of ${name}, which this campaign has already set.`);
      const stats = [...statLine("color", kept ? "" : color), ...this.tableLine(encounters)];
      return stats.length ? [`terrain ${name}`, ...stats] : [];
    });
  }

  private pathLines(): string[] {
    const used = new Set<string>();
    return this.map.paths.flatMap(({ name, kind, color, hexes }) => {
      const word = asName(kind).toLowerCase() || "road";
      const title = this.claimName("path", asTitle(name) || capitalised(word), used);
      const chain = joinedUp(this.map.layout, hexes).map(hexId);
      return chain.length
        ? [`path ${title}`, `  kind: ${word}`, ...statLine("color", color), ...listLines("hexes", chain)]
        : [];
    });
  }
}
