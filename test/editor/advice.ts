import { adviceFor } from "../../src/engine/analysis/advice";
import { gameOf } from "../support/campaign";

export function adviceOn(notes: Record<string, string>) {
  const { campaign, campaigns } = gameOf(notes);
  return adviceFor(campaign, { campaigns, paths: () => Object.keys(notes), text: (path) => notes[path] });
}
