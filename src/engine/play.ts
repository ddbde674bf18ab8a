import { isStackOverflow } from "../common/bugs";
import { resultText } from "../language/compile/statements/story-lines";
import { proseOf } from "../language/data/text";
import type { Thing } from "../language/data/values";
import { doubtsAbout } from "../language/model/table-warnings";
import { attempt, Failure, orElse, Problem, problemAt, startOf } from "../language/problem";
import type { Campaign } from "./campaign";
import type { Outcome, Pause } from "./outcome";
import { act, ActionEffects, labelFor, ActionValue } from "./run/actions";
import { changesOf } from "./run/changes";
import { RecordedDice } from "./run/recorded-dice";
import { FormOptions, Forms } from "./run/forms";
import { PartReplay } from "./run/parts";
import { PauseEdits } from "./run/pause-edits";
import { RealDice, Story } from "./run/story";
import { Paused, ScriptCursor } from "./run/script-cursor";
import { SharedRolls } from "./run/shared-rolls";
import { NothingCertain } from "./run/uncertainty";
import { pathFor } from "./run/typed-code";
import { WrongInput } from "./run/wrong-input";
import type { Script } from "./script";
import { plainOf } from "./world/stored";
import { Mode, Refusal, World } from "./world/world";
import type { Position } from "./world/positions";

export interface PlayOptions extends FormOptions {
  realDice?: RealDice;
  /** Keys of stops to wait at, even though the script has gone past them. */
  stopAt?: string[];
  /** Who changed this hex at a date later than the party's own, if anyone did. */
  changedLater?(hex: string, party: string, day: number): { party: string; day: number } | undefined;
}

/** One playing of a script. */
class RunExecution {
  private readonly cursor: ScriptCursor;
  private readonly forms: Forms;
  private readonly story: Story;
  private readonly actionEffects: ActionEffects;
  private readonly moves: Outcome["moves"] = [];
  private resumes = false;
  private readonly parts: PartReplay;
  /** How things stood when the finished parts had been replayed. */
  private replayed: Pick<Outcome, "diverged"> & { answers: number } = { answers: 0 };
  private pauseEdits: PauseEdits | undefined;
  private setting: Pick<Outcome, "party" | "day" | "date"> = { party: null, day: 1, date: "" };

  constructor(
    private readonly world: World,
    private readonly script: Script,
    private readonly options: PlayOptions,
    private readonly shared?: SharedRolls
  ) {
    this.cursor = new ScriptCursor(script);
    this.forms = new Forms(this.cursor, options, (key) => this.reached(key));
    this.story = new Story(world, this.cursor, this.forms, options.realDice ?? "none", shared);
    this.parts = new PartReplay(world, script, this.story.lines, () => {
      this.moves.length = 0;
      this.resumes = false;
      this.replayed = { diverged: this.cursor.diverged, answers: this.forms.answered.length };
    });
    this.actionEffects = { label: labelFor(script.action), resets: [], appended: [] };
  }

  outcome(): Outcome {
    try {
      return this.finished(this.perform());
    } catch (thrown) {
      const error = this.understood(thrown);
      if (error instanceof Paused)
        return attempt(
          () => this.paused(error.pause),
          (problem) => this.stopped("failed", problem)
        );
      return this.stopped(
        error instanceof Refusal ? "refused" : error instanceof WrongInput ? "wrong-input" : "failed",
        error.problem
      );
    }
  }

  /** Plays on past the first real dice, for as long as `shared` can tell which other rolls are sure to come. */
  lookAhead(): void {
    try {
      this.perform();
    } catch (thrown) {
      const ends = thrown instanceof NothingCertain || thrown instanceof Paused || thrown instanceof Failure;
      if (!ends && !isStackOverflow(thrown)) throw thrown;
    }
  }

  private perform(): ActionValue {
    const { world, script, story, forms, cursor, parts } = this;
    const { program } = world;
    const place = startOf(pathFor(program, "from" in script.action ? script.action.from : undefined));
    if (program.incomplete && script.action.is !== "edit") throw new Failure(program.incomplete);
    world.chooseOrRefuse(script.party, place);
    parts.begin();
    this.pauseEdits = new PauseEdits(world, script);
    const mode: Mode = {
      diceSource: new RecordedDice(cursor, story),
      storySink: story,
      inputHandler: {
        ask: (_, asking, frame) => forms.ask(world, asking, frame),
        folding: (fold, work) => forms.folding(fold, work),
        warn: (text) => forms.warn(text),
        pause: (site, always) => forms.pause(site, story.latestNews(), always),
        resume: () => (this.resumes = true),
        act: () => forms.close(),
        madeBefore: (kind) => parts.madeBefore(kind),
        moved: (party, to, seeming, left) => this.moved(party, to, seeming, left),
      },
      readOnly: false,
      tracer: cursor.purposes,
      watcher: (thing, stat) => parts.touches(thing, stat, world.mode === playing && !forms.start),
    };
    const playing: Mode = this.shared?.listeningTo(mode) ?? mode;
    return world.inMode(playing, () => {
      this.setting = this.settingNow();
      if (!script.paused) cursor.given.check(program, place);
      const result = act(world, story, script.action, this.actionEffects);
      forms.close();
      return result;
    });
  }

  private reached(key: string): void {
    this.parts.reached(key);
    this.pauseEdits?.reached(key);
    if (this.parts.isLive && this.options.stopAt?.includes(key)) throw new Paused({ is: "wait", key });
  }

  /**
   * The party, day and date of the run. An unreadable clock gives defaults here, so that it fails only the rules that
   * read it.
   */
  private settingNow(): Pick<Outcome, "party" | "day" | "date"> {
    const { world } = this;
    const { playing } = world;
    const day = orElse(() => (playing ? Number(world.read(playing, world.stats.day)) : world.furthestDay()), 1);
    return {
      party: playing?.title ?? null,
      day,
      date: orElse(() => world.calendar(day).date, ""),
    };
  }

  private moved(party: Thing, to: Thing, seeming: Thing | null, left?: Position): void {
    const { world } = this;
    this.story.moved(party, { at: to, seemsAt: seeming ?? to }, left);
    this.moves.push({ party: party.title, hex: to.key, ...(seeming ? { seeming: seeming.key } : {}) });
    const day = Number(world.read(party, world.stats.day));
    const later = this.options.changedLater?.(to.key, party.title, day);
    if (!later) return;
    const changed = `${later.party} changed ${proseOf(world.program, to)} on day ${later.day}`;
    this.story.notice(`${changed}, and for ${party.title} it is only day ${day}. The hex shows what they left.`, true);
  }

  /**
   * Sorts out what was thrown. An error while a form is open shows the form instead, since its answers are not final
   * and may be the cause.
   */
  private understood(thrown: unknown): Paused | Failure {
    const place = startOf(pathFor(this.world.program, undefined));
    const error = isStackOverflow(thrown)
      ? new Failure(problemAt(place, "These rules nest too deeply to be run."))
      : thrown;
    if (error instanceof Paused) return error;
    if (!(error instanceof Failure)) throw error;
    try {
      if (!(error instanceof WrongInput)) this.forms.close(error instanceof Refusal ? error.message : undefined);
    } catch (paused) {
      return this.understood(paused);
    }
    return error;
  }

  private common(): Omit<Outcome, "status"> {
    const { cursor, parts, replayed } = this;
    // After edits in a pause, another path is the answer to those, and no sign that the rules have changed.
    const { diverged } = parts.foundEdits ? replayed : cursor;
    const retold = parts.retold();
    return {
      label: this.actionEffects.label,
      ...this.setting,
      lines: this.story.lines,
      newLines: parts.newLines(),
      ...(retold.length ? { retold } : {}),
      followsEdits: parts.foundEdits,
      changes: [],
      homes: [],
      appended: [],
      moves: this.moves,
      answered: this.forms.answered.slice(replayed.answers),
      script: { ...cursor.toScript(), party: this.setting.party ?? this.script.party },
      ...(diverged ? { diverged } : {}),
    };
  }

  private written(): Pick<Outcome, "changes" | "homes" | "appended" | "stuckIn"> & Partial<Pick<Outcome, "moves">> {
    const { world, actionEffects, parts } = this;
    if (!parts.isLive) return { changes: [], homes: [], appended: [], moves: [], stuckIn: parts.index };
    const appended = actionEffects.appended.map(({ thing, text }) => ({
      path: world.program.homes.pathOf(thing),
      text,
    }));
    return {
      appended,
      ...changesOf(
        world,
        [...actionEffects.resets, ...parts.addedBefore()],
        actionEffects.appended.map(({ thing }) => thing)
      ),
    };
  }

  private finished({ value, type }: ActionValue): Outcome {
    this.story.dropFormHeading();
    const { program } = this.world;
    const common = this.common();
    const script = { ...common.script, parts: this.parts.trimmed(), edits: this.pauseEdits?.finish("") ?? [] };
    const text = type?.is === "time" ? proseOf(program, value, type) : resultText(program, value);
    // Only stats are kept to six decimals. Fifteen digits drop just the noise of 0.1 + 0.2.
    const plain =
      typeof value === "number" && type?.is !== "time" ? Number(value.toPrecision(15)) : plainOf(value, type);
    const warnings = doubtsAbout(this.world.tablesUsed);
    return {
      ...common,
      script,
      status: "done",
      value: plain,
      text,
      ...(warnings.length ? { warnings } : {}),
      ...(this.resumes && { resumes: true }),
      ...this.written(),
    };
  }

  private paused(pause: Pause): Outcome {
    const { world, forms, cursor, pauseEdits } = this;
    this.story.keepUnfinished();
    if (forms.start) {
      world.rewind(forms.start.trail);
      cursor.trail.length = forms.start.passed;
    }
    const common = this.common();
    const edits = pauseEdits?.finish(pause.key) ?? [];
    const paused = { at: pause.key, readings: [], trail: cursor.trail };
    const script = { ...common.script, edits, paused };
    const { part, lines } = this.parts.upTo(pause.key, script.stops.length);
    return { ...common, script, status: "paused", pause, part, newLines: lines, ...this.written() };
  }

  private stopped(status: "refused" | "failed" | "wrong-input", problem: Problem): Outcome {
    const common = this.common();
    const { paused } = this.script;
    return {
      ...common,
      script: { ...common.script, ...(paused ? { paused } : {}) },
      moves: [],
      status,
      problem: problem.path.endsWith("/") ? { ...problem, path: "" } : problem,
    };
  }
}

/**
 * Plays a script from the top, until it ends or needs the GM. It touches no file, and leaves the campaign as it was.
 *
 * A rule is never suspended. To go on from a pause, call this again with the answers added to the script. This is
 * called a replay: dice and answers that the script holds are used again, so the rule comes back to the same point and
 * then carries on. Going back, overruling a die and resuming after a restart are all replays, and need no saved stack.
 *
 * Call it freely to see what a script would do. To keep the outcome, commit the script through `Session`.
 */
export function play(campaign: Campaign, script: Script, options: PlayOptions = {}): Outcome {
  const outcome = new RunExecution(new World(campaign.program), script, options).outcome();
  if (outcome.status !== "paused" || outcome.pause.is !== "dice") return outcome;
  const shared = new SharedRolls();
  new RunExecution(new World(campaign.program), script, options, shared).lookAhead();
  return { ...outcome, pause: { ...outcome.pause, rolls: [...outcome.pause.rolls, ...shared.rolls.slice(1)] } };
}
