/** Lines that the GM typed within a story stay behind when it is undone, and go back under their phase when it is retold. */
import { countIn } from "../../common/collections";
import { fingerprint } from "../../common/fingerprint";
import { wordsIn } from "../notes/text";
import { commentsIn, TypedPlace } from "./record";

export interface Typed {
  place: TypedPlace;
  text: string;
}

const markOf = (line: string): string => fingerprint(wordsIn(line));
const endsStory = (line: string): boolean => /^(?:what changed|changed by hand)$/.test(wordsIn(line));
const isHeading = (line: string): boolean => /^#+ /.test(line) || endsStory(line);

/** Tells headings apart, even those of a phase that comes round twice. */
function headingMarker(): (heading: string) => string {
  const counts = new Map<string, number>();
  return (heading) => markOf(`${wordsIn(heading)} ${countIn(counts, wordsIn(heading))}`);
}

/** A place for each stretch of other lines that follows one of the story's `own`. */
export function placesOfTyped(lines: string[], own: Set<number>): TypedPlace[] {
  const markHeading = headingMarker();
  const places: TypedPlace[] = [];
  let heading = "";
  let below: string | undefined;
  lines.forEach((line, at) => {
    if (own.has(at)) {
      if (isHeading(line)) heading = markHeading(line);
      below = markOf(line);
    } else if (below !== undefined && /[^>\s]/.test(line)) {
      places.push({ first: markOf(line), heading, below });
      below = undefined;
    }
  });
  return places;
}

/** Takes those stretches off the end of the lines. One that cannot be found stays with the lines above it. */
export function takeTyped(lines: string[], places: TypedPlace[]): { rest: string[]; typed: Typed[] } {
  const rest = [...lines];
  const typed: Typed[] = [];
  for (const place of [...places].reverse()) {
    let at = rest.length - 1;
    while (at >= 0 && !commentsIn(rest[at]).length && markOf(rest[at]) !== place.first) at--;
    if (at < 0 || commentsIn(rest[at]).length) continue;
    const text = rest.splice(at).join("\n").replace(/\r$/gm, "");
    typed.unshift({ place, text: text.replace(/\n\s*$/, "") });
  }
  return { rest, typed };
}

/** How many of the stretches, from the first, have their place in this much of a story. */
export function countBelongingIn(prose: string, typed: Typed[]): number {
  const headings = prose
    .split("\n\n")
    .filter((paragraph) => isHeading(paragraph) && !endsStory(paragraph))
    .map(headingMarker());
  return typed.map(({ place }) => headings.includes(place.heading)).lastIndexOf(true) + 1;
}

/** Puts each stretch after the paragraph that it followed, or else at the end of its phase, or else of the story. */
export function withTyped(prose: string, typed: Typed[]): string {
  if (!typed.length) return prose;
  const paragraphs = prose.split("\n\n");
  // Nothing may come between the last paragraph, which is the callout, and the record.
  const body = paragraphs.slice(0, -1);
  const markHeading = headingMarker();
  const headings = body.map((paragraph) => (isHeading(paragraph) ? markHeading(paragraph) : undefined));
  const next = (from: number, wanted: (paragraph: string) => boolean): number => {
    const found = body.findIndex((paragraph, at) => at >= from && wanted(paragraph));
    return found < 0 ? body.length : found;
  };
  const positionOf = ({ heading, below }: TypedPlace): number => {
    const start = headings.indexOf(heading);
    if (start < 0) return next(0, endsStory);
    const followed = next(start, (paragraph) => paragraph.split("\n").some((line) => markOf(line) === below));
    return Math.min(followed + 1, next(start + 1, isHeading));
  };
  const added = paragraphs.map((): string[] => []);
  let previous = { heading: "", position: 0 };
  for (const { place, text } of typed) {
    const earliest = place.heading === previous.heading ? previous.position : 0;
    previous = { heading: place.heading, position: Math.max(positionOf(place), earliest) };
    added[previous.position].push(text);
  }
  return paragraphs.flatMap((paragraph, at) => [...added[at], paragraph]).join("\n\n");
}
