import type { ComponentChildren } from "preact";
import type { Action, CampaignRef, Core, Result, ThingRef, Viewpoint } from "../../../api";
import type { MapForecast } from "../../forecast/ui";

/** The widgets and actions that a map needs from its surroundings. */
export interface MapHost {
  core: Core;
  campaign: CampaignRef;
  viewpoint: Viewpoint;
  playing(): string | null;
  parties(): string[];
  imageAddress(link: string, from: string): string | undefined;
  open(path: string, newPane: boolean): void;
  notify(message: string): void;

  card(thing: ThingRef): ComponentChildren;
  /** The button for the rule `day`, with its form and story. Nothing if there is no such rule. */
  dayButton(): ComponentChildren;
  runButton(action: Action, label: string): ComponentChildren;
  switchParty(name: string): Promise<Result>;
  step(verb: "undo" | "redo", runId: string | undefined): void;
  /** Why the last step was not taken, and what the GM can do about it. */
  runError: ComponentChildren;
  /** For the route through these stops or, with none, the party's own. Nothing if there is no rule `day`. */
  forecast: MapForecast;
}
