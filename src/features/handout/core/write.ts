import { fingerprint } from "../../../common/fingerprint";
import type { Campaign } from "../../../engine/campaign";
import { geographyOf } from "../../../engine/views/geography";
import type { VaultFiles } from "../../../vault/files";
import type { History } from "../../../vault/journal/run-index";
import { playersScene } from "../../map/core";
import { asSaved } from "../../../vault/notes/text";
import { recapOf } from "./recap";
import { sceneAsSvg } from "./svg";

const SEAL = /<!-- wildmarch handout \w+ -->\n?$/;

/** Appends a fingerprint. It shows later whether the handout is untouched, and so may be replaced. */
const sealed = (text: string): string => `${text}<!-- wildmarch handout ${fingerprint(text)} -->\n`;
const isUntouched = (text: string): boolean => sealed(asSaved(text).replace(SEAL, "")) === asSaved(text);

/** Writes a handout over an untouched earlier one, or else under a new name. Returns the file's name. */
async function put(files: VaultFiles, folder: string, stem: string, extension: string, text: string): Promise<string> {
  for (let copy = 1; ; copy++) {
    const name = `${stem}${copy > 1 ? `-${copy}` : ""}.${extension}`;
    const path = folder + name;
    await files.flush(path);
    const old = await files.read(path);
    const written =
      old === undefined
        ? await files.create(path, sealed(text))
        : isUntouched(old) && (await files.replace(path, old, sealed(text)));
    if (written) return name;
  }
}

/** Writes a party's map and recap into a folder, and gives their paths. */
export async function writeHandout(
  files: VaultFiles,
  folder: string,
  history: History,
  campaign: Campaign,
  party: string
): Promise<{ map: string; recap: string }> {
  const scene = playersScene(geographyOf(campaign), party, history);
  const map = await put(files, folder, "map", "svg", sceneAsSvg(scene, party));
  const recap = await put(files, folder, "recap", "md", recapOf(history, campaign, party, map, scene.terrain.hexes()));
  return { map: folder + map, recap: folder + recap };
}
