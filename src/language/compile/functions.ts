import type { BuiltIn } from "./built-in";
import { LIST_FUNCTIONS } from "./list-functions";
import { NUMBER_FUNCTIONS } from "./number-functions";
import { WORLD_FUNCTIONS } from "./world-functions";

export const FUNCTIONS: ReadonlyMap<string, BuiltIn> = new Map(
  [...NUMBER_FUNCTIONS, ...LIST_FUNCTIONS, ...WORLD_FUNCTIONS].map((each) => [each.name, each])
);
