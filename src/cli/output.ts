import type { Problem } from "../api";

export interface Printing {
  json?: boolean;
}

/** A note's text must not be able to move the cursor or recolour the terminal. */
const printable = (text: string): string => text.replace(/[^\P{Cc}\n\t]/gu, "\uFFFD");

export const print = (text: string): void => void process.stdout.write(`${printable(text)}\n`);

/** Writes a message to standard error, so that it stays out of the output that a script reads. */
export const tell = (text: string): void => void process.stderr.write(`${printable(text)}\n`);

/** Prints a command's result: one JSON value, or lines for a person. */
export function report({ json }: Printing, value: unknown, lines: () => string[]): void {
  if (json) return void process.stdout.write(`${JSON.stringify(value, undefined, 2)}\n`);
  const text = lines().join("\n");
  if (text) print(text);
}

export const problemJson = ({ path, line, column, severity, message }: Problem): Omit<Problem, "end"> => ({
  path,
  line,
  column,
  severity,
  message,
});
