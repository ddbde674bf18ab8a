import { Command, InvalidArgumentError } from "commander";
import {
  ForecastRequest,
  ForecastView,
  NamedAnswers,
  newSeed,
  TripDay,
  unmarked,
  USUAL_TRIPS,
  WrongInput,
} from "../../../api";
import { Exit, exitFor, FAULT, WRONG_CALL } from "../../../cli/exit";
import { answerOption, PlayingOptions, seedOption, wholeNumber, withAnswer } from "../../../cli/options";
import { report, tell } from "../../../cli/output";
import { toldLines } from "../../../cli/story";
import { openCampaign, Opened, vaultCommand, VaultOptions } from "../../../cli/vault";
import { findingsOf } from "../shared/findings";
import { countOf, grouped } from "../shared/words";
import { forecastChart, tripText } from "./chart";

/** A trip keeps every change until it ends, so its length is bounded by memory. */
const MOST_TIMES = 10_000;
const MOST_RUNS = 100_000_000;

interface Options extends VaultOptions, PlayingOptions {
  times?: number;
  runs: number;
  watch?: string[];
  route?: string;
  versusRoute?: string;
  with?: NamedAnswers;
  versus?: NamedAnswers;
  versusWith?: NamedAnswers;
  worst?: boolean;
}

/** One way of making the journey. */
interface Way {
  stops?: string;
  answers: NamedAnswers;
  stats: NamedAnswers;
}

const overlaid = (under: NamedAnswers, over: NamedAnswers = []): NamedAnswers => [...new Map([...under, ...over])];

function waysIn({ route, answer = [], with: stats = [], versusRoute, versus, versusWith }: Options): Way[] {
  const first = { stops: route, answers: answer, stats };
  if (versusRoute === undefined && !versus && !versusWith) return [first];
  return [
    first,
    { stops: versusRoute ?? route, answers: overlaid(answer, versus), stats: overlaid(stats, versusWith) },
  ];
}

function captionOf({ stops, answers, stats }: Way): string {
  const named = [...answers, ...stats].map(([name, values]) => `${name}=${values.join(" then ")}`);
  return [...(stops ? [`by ${stops}`] : []), ...named].join(", ");
}

function statsFor({ core, campaign, party }: Opened, { stops, stats }: Way): ForecastRequest["stats"] {
  const typed = stats.map(([key, values]): [string, string] => [key, values.join(", ")]);
  if (stops === undefined) return typed;
  const route = core.map.routeByStops(campaign, party ?? core.campaigns.playing(campaign), stops);
  if ("fault" in route) throw new Exit(WRONG_CALL, route.fault);
  return [...typed, ["route", route.hexes]];
}

function played(opened: Opened, request: ForecastRequest, options: Options): { view: ForecastView; worst?: TripDay[] } {
  try {
    const running = opened.core.forecast.start(opened.campaign, request);
    while (running.trips < options.runs) running.advance();
    const view = running.view();
    if (view.days.mean === 0) throw new Exit(FAULT, unmarked(view.refusals[0][0]));
    return { view, worst: options.worst ? [...running.story(view.worst)] : undefined };
  } catch (error) {
    throw error instanceof WrongInput ? exitFor(error.problem, WRONG_CALL) : error;
  }
}

/** What `--watch` named or, without it, all that the chart has. */
function watchJson(view: ForecastView, named: boolean): unknown {
  const { risks, measures } = findingsOf(view);
  const watches = named ? view.watches.filter(({ declared }) => !declared) : [...measures, ...risks];
  return Object.fromEntries(
    watches.map(({ label, mean = null, counts }) => [
      label,
      { mean, counts: Object.fromEntries(counts.filter(({ count }) => count).map(({ text, count }) => [text, count])) },
    ])
  );
}

const tripJson = (days: TripDay[]): unknown =>
  days.map(({ lines, ...day }) => ({ ...day, lines: toldLines(lines).map(({ text, secret }) => ({ text, secret })) }));

async function forecast(source: string, options: Options): Promise<void> {
  const opened = await openCampaign(options);
  const { times, runs, watch: watches, seed = newSeed() } = options;
  const ways = waysIn(options);
  const shared = { source, party: opened.party, seed, times, watches };
  const results = ways
    .map((way) => ({ ...shared, answers: way.answers, stats: statsFor(opened, way) }))
    .map((request) => played(opened, request, options));
  const views = results.map(({ view }) => view);
  const [first, versus] = results.map(({ view, worst }) => ({
    watch: watchJson(view, watches !== undefined),
    worst: worst && tripJson(worst),
  }));
  report(options, { runs, ...first, versus }, () => [
    ...forecastChart(views, ways.map(captionOf)),
    ...results.flatMap(({ worst }, side) => (worst ? tripText(worst, versus && side) : [])),
  ]);
  if (options.json) views.forEach(tellEndings);
}

/** The chart has these among its chances, but the JSON may have no place for them. */
function tellEndings({ trips, unfinished, refusals }: ForecastView): void {
  const refused = refusals.reduce((sum, [, count]) => sum + count, 0);
  const of = `of ${countOf(trips, "trip")}`;
  if (refused) tell(`The rules cut short ${refused} ${of}: ${unmarked(refusals[0][0])}`);
  if (unfinished) tell(`${unfinished} ${of} had not ended, and were counted as they stood.`);
}

const countUpTo =
  (most: number) =>
  (text: string): number => {
    const count = wholeNumber(text);
    if (count < 1 || count > most) throw new InvalidArgumentError(`It must be from 1 to ${grouped(most)}.`);
    return count;
  };

export function addForecast(program: Command): void {
  vaultCommand(program, "forecast <rule>", "play a rule, such as day, over many trips, chart them, and write nothing")
    .option("--times <n>", "how often to play it in each trip (default: to the route's end)", countUpTo(MOST_TIMES))
    .option("--runs <n>", "how many trips", countUpTo(MOST_RUNS), USUAL_TRIPS)
    .option("--watch <expression...>", "what to chart at each trip's end, besides what the rulebook names")
    .addOption(seedOption())
    .addOption(answerOption())
    .option("--route <stops>", "the quickest way through these hexes, as in 0505,1102, in place of the party's route")
    .option("--with <stat=value>", "a stat for the party to set out with, as in food=10", withAnswer)
    .option("--versus <name=value>", "compare with trips that give this answer", withAnswer)
    .option("--versus-with <stat=value>", "compare with trips that set out with this", withAnswer)
    .option("--versus-route <stops>", "compare with trips by this route")
    .option("--worst", "also tell the worst trip")
    .action(forecast);
}
