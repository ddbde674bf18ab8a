import type { Program } from "./program";

function gather(node: unknown, names: Set<string>): void {
  if (typeof node !== "object" || node === null) return;
  const { is, name } = node as { is?: string; name?: { key: string } };
  if (is === "ask" && name) names.add(name.key);
  for (const [key, child] of Object.entries(node)) if (BRANCHES.has(key) || Array.isArray(node)) gather(child, names);
}

/** The parts of the syntax tree that can lead to statements. */
const BRANCHES = new Set(["declarations", "hooks", "rows", "body", "branches", "otherwise"]);

/** The name of every ask in a campaign and its rulebooks. */
export function askNamesIn({ layers }: Program): Set<string> {
  const names = new Set<string>();
  for (const { notes } of layers) for (const { blocks } of notes.values()) gather(blocks, names);
  return names;
}
