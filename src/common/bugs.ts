/** Puts an exception that no code expected on the console, with its stack, so that it can be reported and found. */
export function logBug(error: unknown): void {
  // eslint-disable-next-line no-console
  console.error("Wildmarch met an error that it did not expect.", error);
}

/** V8 and Safari both say "Maximum call stack size exceeded". Any other RangeError is a bug. */
export const isStackOverflow = (error: unknown): boolean =>
  error instanceof RangeError && error.message.includes("call stack");
