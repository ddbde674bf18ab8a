import { Signal } from "./signal";

declare const HOLDS: unique symbol;

/** A key of the store, which carries the type of what is kept under it. */
export type UiKey<T> = string & { readonly [HOLDS]: (value: T) => T };

let families = 0;

/** Declares one kind of state, and returns the function that makes its key for a spot. No two kinds share a key. */
export function uiKeys<T>(): (id?: string) => UiKey<T> {
  const family = ++families;
  return (id = "") => `${family} ${id}` as UiKey<T>;
}

/**
 * Holds the widgets' state that must survive when the app redraws a block: results, open folds and choices. It lasts
 * until the plugin unloads.
 */
export class UiStateStore extends Signal {
  private readonly values = new Map<string, unknown>();

  get<T>(key: UiKey<T>): T | undefined {
    return this.values.get(key) as T | undefined;
  }

  set<T>(key: UiKey<T>, value: T | undefined): void {
    if (value === undefined) this.values.delete(key);
    else this.values.set(key, value);
    this.send();
  }
}
