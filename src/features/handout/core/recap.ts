import { cached, gatherRuns, groupBy } from "../../../common/collections";
import type { Campaign } from "../../../engine/campaign";
import { asRetold, Line, playersText } from "../../../engine/outcome";
import { playersWords, PlayersWords } from "../../../engine/views/players-words";
import { Hex, hexId } from "../../../hex/coordinates";
import type { History } from "../../../vault/journal/run-index";
import { inert, rollsAside } from "../../../vault/journal/prose";
import {} from "../../map/core";
import { factsOf, factText, openStats } from "../../map/core";
import type { Run } from "../../../vault/result";
import { homeOf } from "../../../vault/runs/homes";
import { playsOldCopy, rowRemover, withoutBelievedStats } from "./old-lines";
import { hexRef } from "../../map/shared/hex-ref";

/** A party that is retitled in its block keeps its home, which tells what it was called in earlier runs. */
function underPresentName(runs: Run[], campaign: Campaign, party: string): Run[] {
  const { things, kinds } = campaign.program;
  const home = homeOf(campaign, { kind: "party", name: party });
  const written = runs.flatMap(({ changes }) =>
    changes.filter(({ thing, path }) => thing.kind === "party" && path === home)
  );
  const former = new Set<string | null>(
    written.map(({ thing }) => thing.name).filter((name) => !things.find(kinds.party, name))
  );
  if (!former.size) return runs;
  const renamed = <T extends { party: string | null }>(item: T): T =>
    former.has(item.party) ? { ...item, party } : item;
  return runs.map((run) => ({ ...renamed(run), lines: run.lines.map(renamed), moves: run.moves.map(renamed) }));
}

/** The runs of rules, oldest first, without the secrets that version 0.1.0 left in their public lines. */
function runsToTell(runs: Run[], campaign: Campaign): Run[] {
  const withoutRows = rowRemover(campaign);
  const isOldCopy = playsOldCopy(campaign);
  const retelling = groupBy(runs.filter(({ retold }) => retold).reverse(), ({ part }) => part?.of ?? "");
  const laterParts = ({ part, number }: Run): Run[] =>
    (retelling.get(part?.of ?? "") ?? []).filter((later) => later.number > number);
  return runs
    .filter(({ kind }) => kind === "run")
    .map((run) => ({ ...run, lines: asRetold(run.lines, laterParts(run)) }))
    .reverse()
    .map((run) => {
      const isOld = run.fromFormat1;
      const lines = isOld || isOldCopy ? withoutRows(run.lines) : run.lines;
      return { ...run, lines: isOld ? lines.flatMap((line) => withoutBelievedStats(line, campaign)) : lines };
    });
}

function toldIn(lines: Line[], party: string, words: PlayersWords): string[] {
  const told = lines.flatMap((line) => {
    // A reminder speaks to the GM, even where it is no secret.
    const text = line.tone === "remind" ? "" : inert(words(playersText(line, party) ?? ""));
    return text ? { text, heading: line.tone === "phase", roll: line.roll !== undefined } : [];
  });
  // A heading with nothing under it would tell that something secret happened.
  const kept = told.filter(({ heading }, at) => !heading || told[at + 1]?.heading === false);
  return gatherRuns(kept, (line): line is typeof line & { roll: true } => line.roll).map((each) =>
    Array.isArray(each) ? rollsAside(each.map(({ text }) => text)) : each.heading ? `### ${each.text}` : each.text
  );
}

function story(runs: Run[], party: string, words: PlayersWords): string[] {
  let heading = "";
  return runs.flatMap((run) => {
    const told = toldIn(run.lines, party, words);
    // Another party's run has that party's date.
    const day = run.party === party ? `## Day ${run.day}, ${inert(run.date)}` : heading;
    if (!told.length || day === heading) return told;
    heading = day;
    return [heading, ...told];
  });
}

/** The open stats of the hexes, with those that are alike on one line. */
function land(campaign: Campaign, party: string, hexes: Hex[], words: PlayersWords): string[] {
  const alike = new Map<string, Hex[]>();
  for (const hex of hexes) {
    const facts = inert(factsOf(campaign, hexRef(hex), party, words).map(factText).join(", "));
    if (facts) cached(alike, facts, () => []).push(hex);
  }
  const lines = [...alike].map(([facts, all]) => `- **${all.map(hexId).join(", ")}** ${facts}`);
  return lines.length ? ["## The land", lines.join("\n")] : [];
}

/** What a party's players know, as Markdown that links to nothing but their map. */
export function recapOf(history: History, campaign: Campaign, party: string, map: string, hexes: Hex[]): string {
  const runs = underPresentName(history.runs({ inParts: true }), campaign, party);
  const words = playersWords(campaign, party, runs);
  const { own, members } = openStats(campaign, party, words, undefined, runs);
  const paragraphs = [
    `# ${inert(words(party))}`,
    `![Our map](${map})`,
    "## As things stand",
    own.map((fact) => `- ${inert(factText(fact))}`).join("\n"),
    members
      .map(
        ({ name, facts }) => `- **${inert(words(name))}**${inert(facts.map(factText).join(", ")).replace(/^./, " $&")}`
      )
      .join("\n"),
    ...land(campaign, party, hexes, words),
    ...story(runsToTell(runs, campaign), party, words),
  ];
  return `${paragraphs.filter(Boolean).join("\n\n")}\n\n`;
}
