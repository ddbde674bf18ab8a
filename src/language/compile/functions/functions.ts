import type { BuiltIn } from "./built-in";
import { LIST_FUNCTIONS } from "./lists";
import { NUMBER_FUNCTIONS } from "./numbers";
import { WORLD_FUNCTIONS } from "./world";

export const FUNCTIONS: ReadonlyMap<string, BuiltIn> = new Map(
  [...NUMBER_FUNCTIONS, ...LIST_FUNCTIONS, ...WORLD_FUNCTIONS].map((each) => [each.name, each])
);
