import { createContext, Fragment, h, VNode } from "preact";
import { useContext } from "preact/hooks";
import type { Hook, Placed, Shown, ThingCard, ThingRef } from "../../api";
import { useCampaign, useCore, useWidget } from "../context";
import { Card, Fold, Tag } from "../controls";
import { PlacedLines } from "../placed";
import { Problems, useProblemsIn } from "../problem";
import { ChangeText } from "../run/changes";
import { Mismatches } from "../run/mismatches";
import { RunResults } from "../run/run-buttons";
import { useRunController } from "../run/run-controller";
import { ListsMismatches, RunError } from "../run/run-error";
import { UndoButton } from "../run/undo-buttons";
import { linesOf, Source } from "../source";
import { ThingLink, ThingLinks, titleOf } from "../thing-link";
import { thingKey, useThingCard } from "../viewpoint";
import { CampaignBody } from "./campaign-card";
import { HexPlace, HexSurroundings } from "./hex-card";
import { PARTY_STATS, PartyBody } from "./party-card";
import { hookTitle } from "./rule-cards";
import { Effects, MoreStats, sortStats, Stat, StatList, useRollController } from "./stats";

const DRAWN_STATS = [...PARTY_STATS, "hexes", "rules", "starts", "playing", "drawn", "hex-template"];

/** The cards that enclose this one. They are tracked because two cards may each show the other, without end. */
const Within = createContext<string[]>([]);

interface ThingProps {
  id: string;
  thing: ThingRef;
  /** Drawn for the thing's own block. */
  declared?: boolean;
  hooks?: Hook[];
}

/** The last run, while it is an edit of something on this card, with the way to take it back. */
function LastEdit({ id, card }: { id: string; card: ThingCard }): VNode {
  const controller = useRunController(`${id} edits`);
  const run = controller.history.undoable();
  const own = [card.thing, ...(card.party?.members ?? [])].map(thingKey);
  const change = run?.kind === "edit" && run.changes.find(({ thing }) => own.includes(thingKey(thing)));
  return (
    <Fragment>
      {run && change && (
        <div class="wm-row wm-muted wm-last-edit">
          <span>
            {thingKey(change.thing) !== own[0] && `${change.thing.name}: `}
            <ChangeText change={change} />
          </span>
          <UndoButton run={run} controller={controller} />
        </div>
      )}
      <RunError controller={controller} />
    </Fragment>
  );
}

/** Faults in the frontmatter of a thing's home, which no block would tell of. */
function HomeProblems({ card }: { card: ThingCard }): VNode {
  const { core } = useWidget().app;
  const blocks = core.notes.blocks(card.home.path);
  const outside = useProblemsIn(card.home.path).filter(
    ({ line }) => !blocks.some((block) => line >= block.firstLine && line <= block.lastLine)
  );
  // A party's card lists mismatches for every home, since that is where the GM is about to roll the day.
  const mismatches = core.play
    .mismatches(useCampaign())
    .filter(({ path, thing }) => card.party || path === card.home.path || thingKey(thing) === thingKey(card.thing));
  return (
    <Fragment>
      <Mismatches mismatches={mismatches} />
      <Problems problems={outside} />
    </Fragment>
  );
}

function Hooks({ id, hooks }: { id: string; hooks: Hook[] }): VNode {
  const { app, path } = useWidget();
  return (
    <Fragment>
      {hooks.map((hook, index) => (
        <Fold id={`${id} hook ${index}`} summary={hookTitle(hook)}>
          <Source lines={linesOf(app.core, path).slice(hook.span.line - 1, hook.lastLine)} first={hook.span.line} />
        </Fold>
      ))}
    </Fragment>
  );
}

function Clock({ clock }: { clock: NonNullable<ThingCard["clock"]> }): VNode {
  return (
    <div class="wm-clock">
      <strong>Day {clock.day}</strong>, {clock.time}
      <div class="wm-muted">{[clock.date, clock.season].filter(Boolean).join(" · ")}</div>
    </div>
  );
}

function FullCard({ id, card, declared, hooks = [] }: Omit<ThingProps, "thing"> & { card: ThingCard }): VNode {
  const core = useCore();
  const campaign = useCampaign();
  const rolls = useRollController(card.thing);
  const { thing, party, hex, hexes, clock } = card;
  const drawn = ["party", "campaign", "region", "path", "rulebook"].includes(thing.kind) ? DRAWN_STATS : [];
  const terrain = hex && card.stats.find(({ key }) => key === "terrain");
  const { listed, folded } = sortStats(
    card.stats.filter((stat) => stat !== terrain),
    drawn
  );
  const day = declared && party && core.campaigns.playing(campaign) === thing.name && core.cards.dayButton(campaign);
  const told = useProblemsIn(useWidget().path);
  // Leave out errors that are already listed among the block's problems.
  const repeats = (shown: Shown): boolean =>
    shown.is === "fault" && told.some(({ path, line }) => path === shown.problem.path && line === shown.problem.line);
  const shows = card.extras.filter((line) => line.is === "show" && !(declared && repeats(line.shown)));
  const buttons: Placed[] = [...(day ? [day] : []), ...card.extras.filter((line) => line.is === "button")];
  const title = (
    <Fragment>
      {declared ? titleOf(card) : <ThingLink thing={thing} />} {card.retired && <Tag>retired</Tag>}
    </Fragment>
  );
  return (
    <Card
      kind={thing.kind}
      title={title}
      aside={party && clock ? <Clock clock={clock} /> : terrain && <Stat thing={thing} stat={terrain} />}
    >
      <HomeProblems card={card} />
      {thing.kind === "campaign" && <CampaignBody id={id} />}
      {hex && <HexPlace hex={hex} />}
      {party ? (
        <PartyBody card={card} party={party} stats={listed} />
      ) : (
        <Fragment>
          <StatList card={card} stats={listed} />
          <Effects card={card} />
        </Fragment>
      )}
      {hexes && hexes.length > 0 && (
        <div class="wm-hexes">
          <span class="wm-muted">Hexes ({hexes.length})</span>{" "}
          <ThingLinks things={thing.kind === "region" ? core.cards.keyedFirst(campaign, hexes) : hexes} first={12} />
        </div>
      )}
      <RunResults controller={rolls} actions={[]} />
      <PlacedLines id={id} lines={[...shows, ...buttons]} leading={!!day} />
      {hex && <HexSurroundings id={id} card={card} hex={hex} />}
      <div class="wm-card-foot">
        <MoreStats id={id} card={card} stats={folded} />
        <Hooks id={id} hooks={hooks} />
      </div>
      <LastEdit id={id} card={card} />
    </Card>
  );
}

export function ThingCardView({ thing, folded, ...props }: ThingProps & { folded?: boolean }): VNode | null {
  const card = useThingCard(thing);
  const within = useContext(Within);
  if (!card) return null;
  if (within.includes(thingKey(thing)) || within.length > 1) return <ThingLink thing={thing} />;
  const full = (
    <Within.Provider value={[...within, thingKey(thing)]}>
      <ListsMismatches.Provider value={!!card.party}>
        <FullCard key={thingKey(thing)} {...props} card={card} />
      </ListsMismatches.Provider>
    </Within.Provider>
  );
  if (!within.length && (!folded || card.party || thing.kind === "campaign")) return full;
  const summary = (
    <Fragment>
      <strong>{titleOf(card)}</strong> <span class="wm-caption">{thing.kind}</span>
    </Fragment>
  );
  return (
    <div class="wm-slim">
      <Fold id={props.id} summary={summary}>
        {full}
      </Fold>
    </div>
  );
}
