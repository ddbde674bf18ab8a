import { hexAt, hexId } from "../../../hex/coordinates";
import type { Program } from "../../../language/program";
import { fenced } from "../../../markdown/fences";
import { fileName } from "../../../vault/notes/paths";
import { DAY_RULE, sampleTable, statLines } from "./samples";
import { waterFlag } from "../../../language/model/named-stats";
import { DAY_RULE_NAME } from "../../../language/rule-names";

export interface CampaignOptions {
  name: string;
  rulebook: string;
  columns: number;
  rows: number;
}

const USUAL_TERRAINS = ["plains", "forest", "hills", "mountains", "swamp", "desert", "water"];
const PLAIN = /plain|grass|clear/i;
const SPARE_SYMBOLS = [..."abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"];
const PARTY = "The party";
const REGION = "The wilds";
const MEMBERS = ["First traveller", "Second traveller"];

/**
 * The rulebook's plainest terrain fills the map, and its symbol is a dot. Each other terrain gets a letter of its name.
 */
function legendOf({ things, kinds }: Program): string {
  const declared = things.of(kinds.terrain).map(({ title }) => title);
  const plainFirst = new Set([...declared.filter((terrain) => PLAIN.test(terrain)).slice(0, 1), ...declared]);
  const taken = new Set<string>();
  const entries = (declared.length > 1 ? [...plainFirst] : USUAL_TERRAINS).map((terrain, index) => {
    const letters = [...terrain.toLowerCase().replace(/[^a-z]/g, ""), ...SPARE_SYMBOLS];
    const symbol = index === 0 ? "." : letters.find((letter) => !taken.has(letter));
    taken.add(symbol ?? "");
    return `${symbol} ${terrain}`;
  });
  return entries.join(", ");
}

/** What a block's first line would take for a comment, a stat or the end of its fence is left out. */
export const campaignTitle = (name: string): string =>
  name
    .replace(/\/{2,}|`/g, " ")
    .replace(/\s+/g, " ")
    .replace(/^[\s:=]+|[\s:]+$/g, "");

/** Left out, day 1 is in midwinter, which some rules make deadly. */
function startLines({ scales: { month } }: Program): string[] {
  const spring = month.steps.filter((step) => month.written(step, "season") === "spring").pop();
  return spring ? [`  starts: 1 ${spring.name} // The date of day 1, which sets the season`] : [];
}

/** The rules know nothing of our own "water", and would let a party walk on it. */
function waterLines(program: Program): string[] {
  const { things, kinds } = program;
  const stat = waterFlag(program);
  return stat && things.of(kinds.terrain).length <= 1 ? ["", "terrain water", `  ${stat.name}: true`] : [];
}

const noteOf = (...parts: (string | string[])[]): string =>
  `${parts.map((part) => (typeof part === "string" ? part : fenced(part).join("\n"))).join("\n\n")}\n`;

/** A region's stat outranks the terrain's, so one that covers the map sets none, and the sample table is a default. */
function regionNote(program: Program, hexes: string): string {
  const stats = statLines(program, program.kinds.region).map((line) => `  // ${line.trim()}`);
  const advice = "Take the `//` off a line to set that stat for the whole region, in place of what each terrain gives.";
  const region = [[`region ${REGION}`, `  hexes: ${hexes}`, ...stats], ...(stats.length ? [advice] : [])];
  const sample = sampleTable(program, REGION);
  if (!sample) return noteOf(...region);
  return noteOf(...region, "These are met wherever no hex, region or terrain has a table of its own.", [
    ...sample.lines,
    "",
    "stats of hex",
    `  ${sample.stat.name}: table = ${sample.table}`,
  ]);
}

/** The notes of a new campaign, its front page first. `program` is that of its rulebook. */
export function campaignNotes(
  { name, rulebook, columns, rows }: CampaignOptions,
  program: Program
): [path: string, text: string][] {
  const title = campaignTitle(name);
  const { party, character } = program.kinds;
  const middle = hexId(hexAt(Math.ceil(columns / 2), Math.ceil(rows / 2)));
  const grid = new Array<string>(rows).fill(`  |${" .".repeat(columns)}`);
  const front = noteOf(
    [`campaign ${title}`, `  rules: ${rulebook}`, ...startLines(program)],
    ["button day"],
    "## The map",
    "Paint terrain on the map, or type its symbols.",
    ["map", `  legend: ${legendOf(program)}`, ...grid, ...waterLines(program)],
    "## The party",
    ["show party"],
    "## The journal",
    ["show journal"]
  );
  const notes: [string, string][] = [
    [
      `Parties/${PARTY}.md`,
      noteOf([`party ${PARTY}`, `  at: ${middle}`, `  members: ${MEMBERS.join(", ")}`, ...statLines(program, party)]),
    ],
    ...MEMBERS.map((member, nth): [string, string] => [
      `Characters/${member}.md`,
      noteOf([`character ${member}`, ...statLines(program, character, nth)]),
    ]),
    [`Regions/${REGION}.md`, regionNote(program, `0101..${hexId(hexAt(columns, rows))}`)],
  ];
  if (!program.rules.find(DAY_RULE_NAME))
    notes.push(["Rules/The day.md", noteOf("This is what Roll day does. Make it your own.", DAY_RULE)]);
  return [[`${fileName(title)}.md`, front], ...notes];
}
