import { cached, gatherRuns } from "../../common/collections";
import type { Campaign } from "../../engine/campaign";
import { Line, playersText } from "../../engine/outcome";
import { Hex, hexId } from "../../hex/coordinates";
import type { History } from "../journal/ledger";
import { inert, rollsAside } from "../journal/prose";
import { hexRef } from "../map/edits";
import { factsOf, factText, openStats, playersWords } from "../map/players-facts";
import type { Run } from "../result";

const oneLine = (markdown: string): string => inert(playersWords(markdown).replace(/\s+/g, " "));

function toldIn(lines: Line[], party: string): string[] {
  const told = lines.flatMap((line) => {
    // A reminder speaks to the GM, even where it is no secret.
    const text = line.tone === "remind" ? "" : oneLine(playersText(line, party) ?? "");
    return text ? { text, heading: line.tone === "phase", roll: line.roll !== undefined } : [];
  });
  // A heading with nothing under it would tell that something secret happened.
  const kept = told.filter(({ heading }, at) => !heading || told[at + 1]?.heading === false);
  return gatherRuns(kept, (line): line is typeof line & { roll: true } => line.roll).map((each) =>
    Array.isArray(each) ? rollsAside(each.map(({ text }) => text)) : each.heading ? `### ${each.text}` : each.text
  );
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

/** The open stats of the hexes, with those that are alike on one line. */
function land(campaign: Campaign, party: string, hexes: Hex[]): string[] {
  const alike = new Map<string, Hex[]>();
  for (const hex of hexes) {
    const facts = oneLine(factsOf(campaign, hexRef(hex), party).map(factText).join(", "));
    if (facts) cached(alike, facts, () => []).push(hex);
  }
  const lines = [...alike].map(([facts, all]) => `- **${all.map(hexId).join(", ")}** ${facts}`);
  return lines.length ? ["## The land", lines.join("\n")] : [];
}

/** What a party's players know, as Markdown that links to nothing but their map. */
export function recapOf(history: History, campaign: Campaign, party: string, map: string, hexes: Hex[]): string {
  const { own, members } = openStats(campaign, party);
  const told = story(history.runs().reverse(), party);
  const paragraphs = [
    `# ${oneLine(party)}`,
    `![Our map](${map})`,
    "## As things stand",
    own.map((fact) => `- ${oneLine(factText(fact))}`).join("\n"),
    members
      .map(({ name, facts }) => `- **${oneLine(name)}**${oneLine(facts.map(factText).join(", ")).replace(/^./, " $&")}`)
      .join("\n"),
    ...land(campaign, party, hexes),
    ...told,
  ];
  return `${paragraphs.filter(Boolean).join("\n\n")}\n\n`;
}
