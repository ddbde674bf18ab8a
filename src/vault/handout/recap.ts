import type { Campaign } from "../../engine/campaign";
import { Line, playersText } from "../../engine/outcome";
import type { History } from "../journal/ledger";
import { inert } from "../journal/prose";
import { openStats, playersWords } from "../map/players-facts";
import type { Run } from "../result";

const oneLine = (markdown: string): string => inert(playersWords(markdown).replace(/\s+/g, " "));

function toldIn(lines: Line[], party: string): string[] {
  const told = lines.flatMap((line) => {
    // A reminder speaks to the GM, even where it is no secret.
    const text = line.tone === "remind" ? "" : oneLine(playersText(line, party) ?? "");
    return text ? { text, heading: line.tone === "phase", roll: line.roll !== undefined } : [];
  });
  // A heading with nothing under it would tell that something secret happened.
  return told
    .filter(({ heading }, at) => !heading || told[at + 1]?.heading === false)
    .map(({ text, heading, roll }) => (heading ? `### ${text}` : roll ? `> ${text}` : text));
}

function story(runs: Run[], party: string): string[] {
  let heading = "";
  return runs.flatMap((run) => {
    const told = run.kind === "run" ? toldIn(run.lines, party) : [];
    // Another party's run has that party's date.
    const day = run.party === party ? `## Day ${run.day}, ${oneLine(run.date)}` : heading;
    if (!told.length || day === heading) return told;
    heading = day;
    return [heading, ...told];
  });
}

/** What a party's players know, as Markdown that links to nothing but their map. */
export function recapOf(history: History, campaign: Campaign, party: string, map: string): string {
  const { own, members } = openStats(campaign, party);
  const told = story(history.runs().reverse(), party);
  const paragraphs = [
    `# ${oneLine(party)}`,
    `![Our map](${map})`,
    ...(told.length ? told : ["Nothing has happened yet."]),
    "## As things stand",
    own.map((fact) => `- ${oneLine(fact)}`).join("\n"),
    members
      .map(({ name, facts }) => `- **${oneLine(name)}**${oneLine(facts.join(", ")).replace(/^./, " $&")}`)
      .join("\n"),
  ];
  return `${paragraphs.filter(Boolean).join("\n\n")}\n\n`;
}
