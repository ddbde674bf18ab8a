import { Signal } from "./signal";

/** What widgets must not forget when the app redraws a block: results, open folds, choices. It lasts until unload. */
export class UiStateStore extends Signal {
  private readonly values = new Map<string, unknown>();

  get<T>(key: string): T | undefined {
    return this.values.get(key) as T | undefined;
  }

  set(key: string, value: unknown): void {
    if (value === undefined) this.values.delete(key);
    else this.values.set(key, value);
    this.send();
  }
}
