/** Tells its listeners that something changed. */
export class Signal {
  private readonly listeners = new Set<() => void>();

  /** Returns a function that unsubscribes. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  send(): void {
    for (const listener of [...this.listeners]) listener();
  }
}
