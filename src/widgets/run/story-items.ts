import type { Line } from "../../api";

/** A line of the story, with the dice and details that are folded under it. */
export interface StoryItem {
  line?: Line;
  behind: Line[];
}

export interface Phase {
  heading?: Line;
  beats: StoryItem[];
}

/**
 * Groups lines by phase. Dice are folded under the line that they led to, and details under the line before them.
 * Failing that, they go under the nearest line of their phase, and stand alone only if it has none.
 */
export function phasesOf(lines: Line[]): Phase[] {
  const phases: Phase[] = [{ beats: [] }];
  let waiting: Line[] = [];
  const tuckAway = (evenAlone: boolean): void => {
    const { beats } = phases[phases.length - 1];
    if (!waiting.length || !(beats.length || evenAlone)) return;
    if (!beats.length) beats.push({ behind: [] });
    beats[beats.length - 1].behind.push(...waiting);
    waiting = [];
  };
  for (const line of lines) {
    if (line.tone === "phase") {
      tuckAway(phases.length > 1);
      phases.push({ heading: line, beats: [] });
    } else if (line.tone === "dice" || line.tone === "minor-dice") waiting.push(line);
    else if (line.tone === "detail") {
      waiting.push(line);
      tuckAway(false);
    } else if (line.text) {
      phases[phases.length - 1].beats.push({ line, behind: waiting });
      waiting = [];
    }
  }
  tuckAway(true);
  return phases.filter((phase) => phase.beats.length);
}
