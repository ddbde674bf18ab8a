import { readFileSync, writeFileSync } from "node:fs";
import { REFERENCE, withCurrentGrammar } from "./grammar-reference";

writeFileSync(REFERENCE, withCurrentGrammar(readFileSync(REFERENCE, "utf8")));
