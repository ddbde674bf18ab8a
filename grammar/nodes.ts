import type { Span } from "./syntax";

/** Any part of the syntax tree that has a place. */
export type Node = { span: Span; is?: string; text?: string };

/** Every placed part of a tree, each before the parts inside it. */
export function nodesIn(tree: unknown, found: Node[] = []): Node[] {
  if (typeof tree !== "object" || tree === null) return found;
  if ("span" in tree) found.push(tree as Node);
  for (const [key, part] of Object.entries(tree)) if (key !== "span") nodesIn(part, found);
  return found;
}
