import { adviceFor } from "../../src/engine/analysis/advice";
import { gameOf } from "../support/campaign";

export const adviceOn = (notes: Record<string, string>) =>
  adviceFor(gameOf(notes).campaign, { paths: () => Object.keys(notes), text: (path) => notes[path] });
