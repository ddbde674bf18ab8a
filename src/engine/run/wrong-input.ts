import { Failure, Place, problemAt } from "../../language/problem";

/** What was typed or given ahead of time is impossible, or an answer is missing. */
export class WrongInput extends Failure {}

export function wrongInput(place: Place, message: string): never {
  throw new WrongInput(problemAt(place, message));
}
