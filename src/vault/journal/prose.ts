/**
 * The prose of the journal. Undo knows its own lines by writing them again from the record and comparing the words, so
 * records that are already stored must go on giving the same words.
 */
import { gatherRuns, groupBy } from "../../common/collections";
import { changeText } from "../../engine/change-words";
import type { Line, Roll } from "../../engine/outcome";
import { isNews } from "./joined-run";
import type { JournalRecord, PauseRecord, RunRecord } from "./record";

/** Markdown that keeps its links and emphasis, but cannot open a fence, a comment, a tag or inline code. */
export function inert(markdown: string): string {
  return markdown
    .replace(/\p{Cs}/gu, "\uFFFD")
    .replace(/\r\n?|[\u2028\u2029]/g, "\n")
    .replace(/\\.|`|<(?=[a-z!/?%])/gi, (mark) => (mark.length > 1 ? mark : `\\${mark}`))
    .replace(/%(?=%)|\$(?=\$)|~(?=~~)/g, "$&\\")
    .replace(/^([>\s]*?)([-=]+[ \t]*)$/gm, "$1\\$2")
    .trim();
}

const oneLine = (markdown: string): string => inert(markdown.replace(/\s+/g, " "));

const bullet = (item: string): string => `- ${oneLine(item)}`;

const folded = (title: string, lines: string[]): string =>
  [`[!note]- ${title}`, ...lines].map((line) => `> ${line}`).join("\n");

const marked = (line: Line, text: string): string => (line.secret ? `**Secret:** ${text}` : text);

function rollInWords({ label, by, notation, dice, total }: Roll): string {
  const who = [label, by && `by ${by}`].filter(Boolean).join(" ");
  const faces = dice.map((die) => die.face).join(", ");
  return `${who ? `${who}: ` : ""}${notation} showed ${faces}${faces === String(total) ? "" : `, making ${total}`}`;
}

function paragraphFor(line: Line): string {
  if (line.tone === "phase") return `### ${oneLine(line.text)}${line.secret ? " (secret)" : ""}`;
  const believed = line.believed && !line.secret ? ` (The players were told: ${line.believed})` : "";
  return inert(marked(line, `${line.tone === "remind" ? "**Remember:** " : ""}${line.text}${believed}`));
}

/** A named roll is part of the story, unless it is secret or only a detail comes of it. */
function isTold({ tone, text, secret }: Line, next: Line | undefined): boolean {
  if (tone === "dice") return !secret && next?.tone !== "detail";
  return tone !== "minor-dice" && tone !== "detail" && text.trim() !== "";
}

const withoutEmptyPhases = (lines: Line[]): Line[] =>
  lines.filter((line, at) => line.tone !== "phase" || (lines[at + 1]?.tone ?? "phase") !== "phase");

/** Joins consecutive rolls into one quoted line, so that they do not crowd out the story. */
export const rollsAside = (rolls: string[]): string => `> ${rolls.join(" · ").replace(/\n/g, " ")}`;

function story(lines: Line[]): string[] {
  const told = lines.filter((line, at) => isTold(line, lines[at + 1]));
  const isRoll = (line: Line): line is Line & { tone: "dice" } => line.tone === "dice";
  return gatherRuns(withoutEmptyPhases(told), isRoll).map((each) =>
    Array.isArray(each) ? rollsAside(each.map(paragraphFor)) : paragraphFor(each)
  );
}

/** Every roll and detail in order, under its phase. */
function workings(lines: Line[]): string[] {
  let indent = "";
  const kept = lines.filter(({ tone, roll }) => roll || tone === "detail" || tone === "phase");
  return withoutEmptyPhases(kept).map((line) => {
    if (line.tone !== "phase") return indent + bullet(marked(line, line.roll ? rollInWords(line.roll) : line.text));
    indent = "  ";
    return bullet(line.text);
  });
}

function changesByThing(changes: RunRecord["changes"]): string[] {
  return [...groupBy(changes, ({ link }) => link)].map(([link, own]) => `${link}: ${own.map(changeText).join("; ")}`);
}

const BOOKKEEPING = "bookkeeping";

/** A run in prose. Its dice and details are in one folded callout at the end, which is where its record hides. */
function runProse(run: RunRecord): string {
  const told = run.kind === "run" || run.lines.length > 0;
  const news = run.changes.filter(isNews);
  const changed = changesByThing(news.filter((change) => !change.quiet)).map(bullet);
  const details = workings(run.lines);
  const title = !told
    ? oneLine(run.label)
    : run.part?.waits
    ? "up to a pause"
    : details.length
    ? "dice and details"
    : BOOKKEEPING;
  const { resumes, headed } = run.part ?? {};
  const heading = !resumes || headed ? [`## ${oneLine(run.label)}${resumes ? ", continued" : ""}`] : [];
  const paragraphs = told ? [...heading, ...run.setting.map(oneLine), ...story(run.lines)] : [];
  if (changed.length) paragraphs.push(told ? "**What changed**" : "**Changed by hand**", changed.join("\n"));
  const bookkeeping = [...(told ? [] : run.setting), ...changesByThing(news.filter((change) => change.quiet))];
  const date = `${run.played.slice(0, 10)}${run.played.endsWith("Z") ? " (UTC)" : ""}`;
  const isBare = title === BOOKKEEPING && !bookkeeping.length;
  const callout = isBare
    ? `> [!note] Run ${run.number}, played ${date}`
    : folded(`Run ${run.number}: ${title}`, [...details, ...[...bookkeeping, `Played ${date}`].map(bullet)]);
  return [...paragraphs, callout].join("\n\n");
}

function pauseProse({ label = "", script }: PauseRecord): string {
  const unwritten = script.parts.length ? "" : "Nothing of it is in the notes yet. ";
  return `> [!note] “${oneLine(label)}” is paused\n> ${unwritten}Its button takes it up again.`;
}

const undoneProse = ({ number, label }: RunRecord): string =>
  folded(`Undone: ${oneLine(label)}`, [`Redo puts run ${number} back, until another run is played.`]);

const renameProse = (paths: [string, string][]): string =>
  folded(
    paths.length === 1 ? "A note was renamed" : "Notes were renamed",
    paths.map(([from, to]) => bullet(`${from} became ${to}`))
  );

/** What stands above a record in its note. It always ends in a callout, for the record to hide in. */
export function proseOf(record: JournalRecord): string {
  if (record.is === "pause") return pauseProse(record);
  if (record.is === "rename") return renameProse(record.paths.length ? record.paths : record.links);
  return record.state === "undone" ? undoneProse(record) : runProse(record);
}
