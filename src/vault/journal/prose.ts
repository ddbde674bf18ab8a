import type { Line, Roll } from "../../engine/outcome";
import type { RunRecord } from "./record";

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

const folded = (title: string, items: string[]): string =>
  [`> [!note]- ${title}`, ...items.map((item) => `> - ${oneLine(item)}`)].join("\n");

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

function story(lines: Line[]): string[] {
  const parts: (string | string[])[] = [];
  for (const line of lines) {
    if (line.tone === "minor-dice" || !line.text.trim()) continue;
    const last = parts[parts.length - 1];
    if (line.tone !== "detail") parts.push(paragraphFor(line));
    else if (Array.isArray(last)) last.push(marked(line, line.text));
    else parts.push([marked(line, line.text)]);
  }
  return parts.map((part) => (Array.isArray(part) ? folded("Details", part) : part));
}

function changesByThing(changes: RunRecord["changes"]): string[] {
  const byLink = new Map<string, string[]>();
  for (const { link, label, beforeText, afterText } of changes) {
    byLink.set(link, [...(byLink.get(link) ?? []), `${label} ${beforeText || "none"} → ${afterText || "none"}`]);
  }
  return [...byLink].map(([link, each]) => `${link}: ${each.join("; ")}`);
}

/** A run in prose. It ends in a folded callout, which is where its record hides. */
export function runProse(run: RunRecord): string {
  const told = run.kind === "run" || run.lines.length > 0;
  const changed = changesByThing(run.changes.filter((change) => !change.quiet)).map((item) => `- ${oneLine(item)}`);
  const rolls = run.lines.flatMap((line) => (line.roll ? [marked(line, rollInWords(line.roll))] : []));
  const title = `Run ${run.number}${
    told ? (rolls.length ? ": dice and bookkeeping" : ": bookkeeping") : `: ${oneLine(run.label)}`
  }`;
  const small = [...rolls, ...changesByThing(run.changes.filter((change) => change.quiet))];
  const paragraphs = told ? [`## ${oneLine(run.label)}`, ...run.setting.map(oneLine), ...story(run.lines)] : [];
  if (changed.length) paragraphs.push(told ? "**What changed**" : "**Changed by hand**", changed.join("\n"));
  const played = `Played ${run.played.slice(0, 10)} (UTC)`;
  return [...paragraphs, folded(title, [...(told ? [] : run.setting), ...small, played])].join("\n\n");
}

export const pauseProse = (label: string): string =>
  `> [!note] “${oneLine(label)}” is paused\n> Nothing of it is in the notes yet. Its button takes it up again.`;

export const renameProse = (paths: [string, string][]): string =>
  folded(
    paths.length === 1 ? "A note was renamed" : "Notes were renamed",
    paths.map(([from, to]) => `${from} became ${to}`)
  );
