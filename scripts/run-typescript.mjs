import { resolve } from "node:path";
import { loadTypeScript } from "./load-typescript.mjs";

// The script then sees its own arguments, as if Node had run it.
const [script] = process.argv.splice(2, 1);
await loadTypeScript(resolve(script));
