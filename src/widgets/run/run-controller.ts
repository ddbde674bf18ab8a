import type { Action, CampaignRef, Core, Decisions, History, OpenRun, Outcome, Result, Script } from "../../api";
import { useCampaign, useRemembered, useWidget, WidgetApp } from "../context";
import { UiKey, uiKeys } from "../ui-state-store";

const stateKey = uiKeys<RunControllerState>();

let uses = 0;

type Work = (how: Decisions & { ask: true }) => Promise<Result>;

export interface RunControllerState {
  /** The latest run begun or finished here. */
  runId?: string;
  /** The runs that were waiting in view here when that one was begun. */
  earlierIds?: string[];
  /** Higher for a controller in which a waiting run was used more lately. */
  usedAt?: number;
  /** A roll that changed nothing, and so is in no note unless the GM puts it there. */
  loose?: Outcome;
  /** What went wrong, and the work to try again with what the GM has decided so far. */
  runError?: { result: Extract<Result, { message: string }>; work?: Work; decisions?: Decisions };
  /** The run whose story the GM has put away. */
  dismissed?: string;
  busy?: boolean;
}

/** Shows a result's notices and message, for work that has no widget to show them in. */
export function tellResult(app: WidgetApp, result: Result): void {
  for (const notice of result.notices) app.notify(notice);
  if ("message" in result) app.notify(result.message);
}

/** Whether anything has been rolled, said or settled, which a change of mind must not throw away. */
export const hasBegun = ({ lines, script }: Outcome): boolean =>
  script.stops.length > 0 || lines.some((line) => line.tone !== "phase");

/**
 * Starts runs for one widget, and holds their results and errors. Its state is kept under `id`, so it survives a
 * redraw.
 */
export class RunController {
  readonly core: Core;
  readonly key: UiKey<RunControllerState>;

  constructor(private readonly app: WidgetApp, readonly campaign: CampaignRef, readonly id: string) {
    this.core = app.core;
    this.key = stateKey(`${campaign.folder} ${id}`);
  }

  get state(): RunControllerState {
    return this.app.memory.get(this.key) ?? {};
  }

  get history(): History {
    return this.core.play.history(this.campaign);
  }

  update(change: RunControllerState): void {
    this.app.memory.set(this.key, { ...this.state, ...change });
  }

  /** Whether this run was begun or taken up here. */
  holds(id: string): boolean {
    return id === this.state.runId || !!this.state.earlierIds?.includes(id);
  }

  /** Moves the form of a waiting run here from elsewhere in the note. */
  takeUp(id: string): void {
    this.keepInView(this.state.runId);
    this.update({ runId: id, usedAt: ++uses });
  }

  /** Does one piece of work at a time: a click that comes while the last is being written is dropped. */
  async attempt(work: Work, decisions?: Decisions): Promise<void> {
    if (this.state.busy) return;
    this.update({ busy: true, runError: undefined });
    try {
      const result = await work({ ...decisions, ask: true });
      for (const notice of result.notices) this.app.notify(notice);
      if (result.status === "paused") this.update({ runId: result.open.id, loose: undefined, usedAt: ++uses });
      else if (result.status !== "done") this.update({ runError: { result, work, decisions } });
      else if (result.run) this.update({ runId: result.run.id, loose: undefined, dismissed: undefined });
    } finally {
      this.update({ busy: false });
    }
  }

  async start(action: Action): Promise<void> {
    if (action.is === "roll" || action.is === "roll-plain")
      await this.settle(this.core.play.roll(this.campaign, action));
    else await this.attempt((how) => this.startRun(action, how));
  }

  /** A waiting run stays in view when another begins, even if the button that began it has gone. */
  private keepInView(id: string | undefined): void {
    const wanted = [...(this.state.earlierIds ?? []), id];
    const waiting = this.core.play.paused(this.campaign).map((open) => open.id);
    this.update({ earlierIds: waiting.filter((each) => wanted.includes(each)) });
  }

  /** Runs a rule for the party whose run waits, and keeps that run in view. */
  startInPause({ id, outcome }: OpenRun, action: Action): Promise<void> {
    this.keepInView(id);
    return this.attempt((how) => this.startRun(action, { ...how, party: outcome.party ?? undefined }));
  }

  /** A form that was opened here and never sent makes way for the new run. */
  private async startRun(action: Action, how: Parameters<Work>[0] & { party?: string }): Promise<Result> {
    const { core, campaign, state } = this;
    const unsent = core.play.paused(campaign).find(({ id, outcome }) => id === state.runId && !hasBegun(outcome));
    this.keepInView(state.runId);
    const result = await core.play.start(campaign, action, how);
    const replaced = result.status === "done" || (result.status === "paused" && result.open.id !== unsent?.id);
    if (unsent && replaced) tellResult(this.app, await core.play.abandon(campaign, unsent.id));
    return result;
  }

  replayLoose(script: Script): Promise<void> {
    return this.settle(this.core.play.replay(this.campaign, script));
  }

  /** A roll that asks or sets something, or uses up a row, is a run like any other. */
  private async settle(outcome: Outcome): Promise<void> {
    if ("problem" in outcome) {
      const { status, problem } = outcome;
      this.update({ runError: { result: { status, problem, message: problem.message, notices: [] } } });
    } else if (outcome.status === "paused" || outcome.changes.length || outcome.homes.length) {
      await this.attempt((how) => this.core.play.commit(this.campaign, outcome, how));
    } else this.update({ loose: outcome, runId: undefined, runError: undefined });
  }
}

/** The controller with this id. The component is redrawn when it, or anything in the vault, changes. */
export function useRunController(id: string): RunController {
  const controller = new RunController(useWidget().app, useCampaign(), id);
  useRemembered(controller.key, {});
  return controller;
}
