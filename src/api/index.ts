/**
 * The core's one entry. The plugin and the command line reach the rules and the notes only through this file, and the
 * linter holds them to that.
 *
 * What goes in and comes out is plain data, so the core can change how it compiles, caches and stores without any
 * front end knowing. To give a front end something new, write the logic in the core, add a line to the part that it
 * belongs to, and name its types in `data.ts`.
 */
import type { VaultFiles } from "../vault/files";
import { Session, SessionOptions } from "../vault/session";
import { campaignsPart } from "./campaigns";
import { cardsPart } from "./cards";
import { editorPart } from "./editor";
import { forecastPart } from "./forecast";
import { mapPart } from "./map";
import { notesPart } from "./notes";
import { playPart } from "./play";
import { References } from "./references";
import { setupPart } from "./setup";

export * from "./data";

export interface Core {
  /** The vault's notes: following their changes, their text and their links. */
  notes: ReturnType<typeof notesPart>;
  /** Which campaigns there are, and who plays in them. */
  campaigns: ReturnType<typeof campaignsPart>;
  /** Running rules, pausing, undoing and reading the journal. */
  play: ReturnType<typeof playPart>;
  /** What blocks and inline code show. */
  cards: ReturnType<typeof cardsPart>;
  /** The GM's map, the players' map and handout, and importing a map. */
  map: ReturnType<typeof mapPart>;
  /** Problems, explanations and completions. */
  editor: ReturnType<typeof editorPart>;
  forecast: ReturnType<typeof forecastPart>;
  /** New campaigns, and blocks to start from. */
  setup: ReturnType<typeof setupPart>;
}

/** Nothing is read until `notes.open()` is called. */
export function createCore(files: VaultFiles, options: SessionOptions): Core {
  const session = new Session(files, options);
  const refs = new References(session.vault.campaigns);
  return {
    notes: notesPart(session),
    campaigns: campaignsPart(session, refs),
    play: playPart(session, refs),
    cards: cardsPart(session, refs),
    map: mapPart(session, refs),
    editor: editorPart(session, refs),
    forecast: forecastPart(refs),
    setup: setupPart(session, refs),
  };
}
