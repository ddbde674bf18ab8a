import { Problem, problemText } from "../api";

export const FAULT = 1;
export const WRONG_CALL = 2;

/** Ends a command with a message and an exit code. */
export class Exit extends Error {
  constructor(readonly code: number, message: string) {
    super(message);
  }
}

/** A problem in what was typed on the command line has no note to point to. */
export const exitFor = (problem: Problem, code: number): Exit =>
  new Exit(code, problem.path ? problemText(problem) : problem.message);
