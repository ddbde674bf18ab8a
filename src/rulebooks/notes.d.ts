declare module "virtual:rulebook-notes" {
  /** Every Markdown file under src/rulebooks, sorted by its path from there. See scripts/rulebook-notes.mjs. */
  const notes: [path: string, text: string][];
  export default notes;
}
