/** Does jobs one after another, in the order given. */
export class Queue {
  private last: Promise<unknown> = Promise.resolve();
  private size = 0;

  /** Whether a job is waiting or under way. */
  get busy(): boolean {
    return this.size > 0;
  }

  add<T>(job: () => Promise<T>): Promise<T> {
    this.size++;
    const result = this.last.then(job).finally(() => this.size--);
    this.last = result.catch(() => undefined);
    return result;
  }
}
