import type { Script } from "../../engine/script";
import type { Decisions } from "../result";

export interface RunOptions extends Decisions {
  /** By default, whoever is playing. */
  party?: string;
  seed?: number;
  given?: Script["given"];
  /** Asks take their defaults, and pauses are skipped. */
  unattended?: boolean;
  /** Pauses stop the run even when it is unattended. */
  pauses?: boolean;
  /** Answers with a `question` before doing what the GM may not expect. Without it, the first choice is taken. */
  ask?: boolean;
  /** For undo and redo: only if this run is next. */
  id?: string;
}
