import { Change, changeText, Line, unmarked } from "../api";

/** The lines worth printing. Rolls that no rule has named are left to the journal. */
export const toldLines = (lines: Line[]): Line[] => lines.filter((line) => line.tone !== "minor-dice");

function lineText({ tone, text, secret }: Line): string {
  const words = `${secret ? "(secret) " : ""}${tone === "remind" ? "Remember: " : ""}${unmarked(text)}`;
  return tone === "phase" ? `\n${words}` : `${tone === "detail" || tone === "dice" ? "    " : "  "}${words}`;
}

export const storyText = (lines: Line[]): string[] =>
  toldLines(lines)
    .filter((line) => line.text)
    .map(lineText);

export function changesText(changes: Change[]): string[] {
  const lines = changes
    .filter((change) => !change.quiet)
    .map((change) => unmarked(`  ${change.thing.name}: ${changeText(change)}`));
  return lines.length ? ["\nWhat changed", ...lines] : [];
}
