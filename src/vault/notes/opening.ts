import type { ThingDeclaration } from "../../../grammar/syntax";
import { itemsOf } from "../../language/notes/layers";
import { thingsIn } from "../../language/notes/stamps";
import type { VaultFiles } from "../files";
import { causeOf, VaultCache } from "./vault-cache";
import { isNote } from "./paths";

const READS_AT_ONCE = 32;
const SLICE_MS = 12;

/**
 * Yields to the app. It uses a message and not a timer, since timers wait 4 ms when nested and up to a second in a
 * hidden window.
 */
async function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  await new Promise((resolve) => (port1.onmessage = resolve));
  port1.close();
}

/**
 * Returns a function to await in a long loop. It yields to the app whenever the loop has run for a whole time slice.
 */
function pacer(): () => Promise<void> | undefined {
  let sliceEnd = Date.now() + SLICE_MS;
  const turn = async (): Promise<void> => {
    await nextTask();
    sliceEnd = Date.now() + SLICE_MS;
  };
  return () => (Date.now() < sliceEnd ? undefined : turn());
}

const rulebooksOf = ({ stats }: ThingDeclaration): string[] =>
  stats.filter(({ name }) => name.key === "rules").flatMap((line) => itemsOf(line).map(({ text }) => text));

/** Reads every note and prepares what the first drawing needs, in slices so short that the app never stutters. */
export async function readVault(cache: VaultCache, files: VaultFiles, cancelled: () => boolean): Promise<void> {
  const paths = await files.list((folder, error) => cache.unreadFolders.set(folder, causeOf(error)));
  const pace = pacer();
  const read = (path: string): Promise<string | undefined> | undefined =>
    isNote(path) ? files.read(path).catch((error) => void cache.unreadNotes.set(path, causeOf(error))) : undefined;
  const batchAt = (first: number): Promise<(string | undefined)[]> =>
    Promise.all(paths.slice(first, first + READS_AT_ONCE).map(read));

  let reading = batchAt(0);
  for (let first = 0; first < paths.length; first += READS_AT_ONCE) {
    const texts = await reading;
    if (cancelled()) return;
    reading = batchAt(first + READS_AT_ONCE);
    for (const [index, text] of texts.entries()) {
      const path = paths[first + index];
      if (text !== undefined || !isNote(path)) cache.put(path, text);
      await pace();
    }
  }

  const campaigns = cache.campaigns.all();
  const wanted = new Set(campaigns.flatMap(({ catalog }) => (catalog.owner ? rulebooksOf(catalog.owner.node) : [])));
  for (const name of wanted) {
    for (const note of cache.lookup.rulebook(name) ?? []) {
      for (const included of thingsIn(note).flatMap(rulebooksOf)) wanted.add(included);
      await pace();
    }
  }
  for (const campaign of campaigns) {
    cache.journal.of(campaign.folder);
    await pace();
    campaign.playing();
    await pace();
  }
}
