import { createContext, FunctionComponent } from "preact";
import { useContext, useLayoutEffect, useReducer } from "preact/hooks";
import { CampaignRef, Core, isBuiltIn, Place, PlayOptions, Shown, ThingRef } from "../api";
import type { UiKey, UiStateStore } from "./ui-state-store";

export interface Settings {
  realDice: NonNullable<PlayOptions["realDice"]>;
}

/**
 * Widgets that others draw without importing them. A card can show any value and a value can be a card, and the map
 * and the forecast are features that are built on the widgets, so imports would run in circles.
 */
export interface Views {
  Shown: FunctionComponent<{ shown: Shown; id: string }>;
  Map: FunctionComponent<{ id: string; declared?: boolean }>;
  MapAround: FunctionComponent<{ id: string; hex: string }>;
  Forecast: FunctionComponent<{ id: string; rule: string; it?: ThingRef }>;
  RouteForecast: FunctionComponent<{ party: string }>;
}

/** All that widgets get from the app. There is one for the whole plugin. */
export interface WidgetApp {
  core: Core;
  views: Views;
  memory: UiStateStore;
  /** `link` is what stands in `[[ ]]`, or a path. */
  openLink(link: string, from: string, newPane: boolean): void;
  /** Opens a note, or a built-in rulebook, at a line. */
  openPlace(place: Place): void;
  previewLink(event: MouseEvent, target: HTMLElement, link: string, from: string): void;
  /** An address for the image that `[[link]]` leads to. */
  imageAddress(link: string, from: string): string | undefined;
  /**
   * Calls `moved` whenever this note, or this folder with its last slash, gets a new path. Returns a function that
   * stops it.
   */
  followPath(path: string, moved: (path: string) => void): () => void;
  notify(message: string): void;
  /** The day of an ISO 8601 time, as the app writes dates. */
  realDate(time: string): string;
  /** Saves what has been typed in a note, without waiting for the app to. */
  saveTyping(path: string): Promise<void>;
}

export interface WidgetContext {
  app: WidgetApp;
  /** The note that the widget stands in. It decides the campaign, and where links start from. */
  path: string;
  /** The widget has a pane or a dialog to itself, and only plays the campaign of `path`. */
  outsideNote?: boolean;
}

export const Context = createContext<WidgetContext | undefined>(undefined);

export function useWidget(): WidgetContext {
  const context = useContext(Context);
  if (!context) throw new Error("Widgets are drawn with mountWidget.");
  return context;
}

export const useCore = (): Core => useWidget().app.core;

export const useViews = (): Views => useWidget().app.views;

/** Whether the widget is in a built-in rulebook, which has no notes to write a run to. */
export const useReadOnly = (): boolean => isBuiltIn(useWidget().path);

/** Redraws the component whenever `source` changes. */
export function useChanges(source: { subscribe(listener: () => void): () => void }): void {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useLayoutEffect(() => source.subscribe(() => redraw(undefined)), [source]);
}

/** The widget's campaign. The component is redrawn whenever a note or a run changes. */
export function useCampaign(): CampaignRef {
  const { app, path } = useWidget();
  useChanges(app.core.notes);
  return app.core.campaigns.of(path);
}

/** Like `useState`, but shared by every widget that uses the key, and kept when the app redraws the block. */
export function useRemembered<T>(key: UiKey<T>, initial: T): [T, (value: T) => void] {
  const { memory } = useWidget().app;
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const value = memory.get(key);
  useLayoutEffect(() => memory.subscribe(() => memory.get(key) !== value && redraw(undefined)), [memory, key, value]);
  return [value ?? initial, (next) => memory.set(key, next)];
}
