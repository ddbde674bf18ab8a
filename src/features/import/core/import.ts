import { counted } from "../../../common/wording";
import { folderOf, noteName } from "../../../language/notes/note-source";
import { fail, Problem, startOf } from "../../../language/problem";
import { freeFolder, isNote, pathKey } from "../../../vault/notes/paths";
import type { Result, CampaignRef } from "../../../vault/result";
import type { Session } from "../../../vault/session";
import { hexmakerFolders, readHexmaker } from "./hexmaker";
import type { ImportedMap, ImportSource } from "./imported";
import { ImportNotes } from "./notes";
import { hasTextMapperBlock, hexLinesIn, readTextMapper } from "./text-mapper";

export interface Imported {
  title: string;
  /** The note that holds the map. */
  path: string;
  hexes: number;
  notes: string[];
  /** It was made a campaign of its own, because a campaign has one map. */
  apart: boolean;
  leftOut: Problem[];
}

const isText = (path: string): boolean => /\.txt$/i.test(path);

/** The files and folders that hold a map to import. A folder has its closing slash. */
export async function findMaps(
  source: Pick<ImportSource, "paths" | "read">
): Promise<{ path: string; program: string }[]> {
  const found = (await hexmakerFolders(source)).map((path) => ({ path, program: "Hexmap World Creator" }));
  for (const path of source.paths) {
    const text = isNote(path) || isText(path) ? (await source.read(path)) ?? "" : "";
    if (isText(path) ? hexLinesIn(text) === "map" : hasTextMapperBlock(text))
      found.push({ path, program: "Text Mapper" });
  }
  return found;
}

async function readMaps(source: ImportSource): Promise<ImportedMap[]> {
  const { path, paths, read } = source;
  const isFile = paths.includes(path);
  const folder = isFile ? folderOf(path) : path.replace(/[^/]$/, "$&/");
  const within = isFile ? [path] : paths.filter((each) => each.startsWith(folder));
  const found = await findMaps({ paths: within, read });
  const maps: ImportedMap[] = [];
  const wanted = "Text Mapper has lines such as “0101 forest”, and Hexmap World Creator has notes such as 2_7.md.";
  if (isFile && !found.length && hexLinesIn((await read(path)) ?? "") === "key")
    fail(startOf(path), `This is a hex key, with names or sentences, and not a map. ${wanted}`);
  // A file that was asked for by name may have any ending.
  for (const each of isFile && !found.length ? [path] : found.map((one) => one.path)) {
    if (paths.includes(each)) maps.push(...(await readTextMapper(source, each, (await read(each)) ?? "")));
    else maps.push(await readHexmaker(source, each, noteName(each.slice(0, -1)) || "Imported map"));
  }
  return maps.length ? maps : fail(startOf(path), `There is no map here to import. ${wanted}`);
}

/** Brings in every map at the source, as one step to undo. Throws a `Failure`, before any write, if there is none to read. */
export async function importMaps(
  session: Session,
  ref: CampaignRef,
  source: ImportSource
): Promise<Result & { imported: Imported[] }> {
  const maps = await readMaps(source);
  const campaign = session.vault.campaigns.of(ref.folder);
  const { map: own, things } = campaign.program;
  const apart = maps.length > 1 || own.declared !== undefined || things.keyedHexes().size > 0;
  const folders = new Set<string>();
  const taken = (path: string): boolean => session.vault.lookup.taken(path) || folders.has(pathKey(`${path}/`));
  const planned = maps.map((map) => {
    const folder = apart ? freeFolder({ taken }, map.title, campaign.folder) : campaign.folder;
    folders.add(pathKey(folder));
    const { notes, mapPath } = new ImportNotes(map, {
      lookup: session.vault.lookup,
      campaign,
      folder,
      inVault: source.inVault,
    });
    return { map, notes, mapPath };
  });
  const edits = planned.flatMap(({ notes }) =>
    [...notes].map(([path, text]) => ({
      path,
      change: (old?: string) =>
        old === undefined
          ? text
          : fail(startOf(path), "This note has just been made, so nothing was imported. Try again."),
    }))
  );
  const result = await session.commitEdits(ref, `Import ${maps.map(({ title }) => title).join(", ")}`, edits);
  const imported = planned.map(({ map, notes, mapPath }) => ({
    title: map.title,
    path: mapPath,
    hexes: map.hexes.size,
    notes: [...notes.keys()],
    apart,
    leftOut: map.leftOut(),
  }));
  return { ...result, imported: result.status === "done" ? imported : [] };
}

export function importSummary({ title, path, hexes, apart, leftOut }: Imported): string {
  return [
    `Brought ${title} (${counted(hexes, "hex")}) into ${path}.`,
    apart && "It is a campaign of its own, because a campaign has one map.",
    leftOut.length && "The end of that note lists what could not be brought in.",
  ]
    .filter(Boolean)
    .join(" ");
}
