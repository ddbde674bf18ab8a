import { adviceFor } from "../../src/features/editor-help/core/advice";
import { gameOf } from "../support/campaign";

export function adviceOn(notes: Record<string, string>) {
  const { campaign, campaigns } = gameOf(notes);
  return adviceFor(campaign, { campaigns, paths: () => Object.keys(notes), text: (path) => notes[path] });
}
