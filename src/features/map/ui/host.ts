import type { ComponentChildren } from "preact";
import type { Campaign } from "../../../engine/campaign";
import type { ThingRef } from "../../../engine/outcome";
import type { Action } from "../../../engine/script";
import type { Viewpoint } from "../../../engine/views/view-models";
import type { Result } from "../../../vault/result";
import type { Session } from "../../../vault/session";

/** What a map borrows from the widgets around it. */
export interface MapHost {
  session: Session;
  campaign: Campaign;
  viewpoint: Viewpoint;
  imageAddress(link: string, from: string): string | undefined;
  open(path: string, newPane: boolean): void;
  notify(message: string): void;
  plainText(markdown: string): string;
  card(thing: ThingRef): ComponentChildren;
  /** The button for the rule `day`, with its form and story. Nothing if there is no such rule. */
  dayButton(): ComponentChildren;
  runButton(action: Action, label: string): ComponentChildren;
  switchParty(name: string): Promise<Result>;
  step(verb: "undo" | "redo", runId: string | undefined): void;
  /** Why the last step was not taken, and what the GM can do about it. */
  runError: ComponentChildren;
  /** For the route through these stops or, with none, the party's own. Nothing if there is no rule `day`. */
  forecast(stops: string[]): { button: ComponentChildren; panel: ComponentChildren } | undefined;
}
