import { parseBlock } from "../../../grammar/parse";
import { Frontmatter, NoteBlock, noteName, NoteSource, Written } from "../../language/notes/note-source";
import { findFences } from "../../markdown/fences";
import { findPlainTables, PlainTable } from "../../tables/plain";
import { readFrontmatter, readStamp, yamlOf } from "../frontmatter/read";

/** One version of a note. Each part is parsed when first asked for. */
export class Note implements NoteSource {
  private parsedBlocks?: NoteBlock[];
  private parsedStamp?: Written | null;
  private parsedFrontmatter?: Frontmatter;
  private parsedTables?: PlainTable[];
  private foldedYaml?: string;

  constructor(readonly path: string, readonly text: string) {}

  get blocks(): readonly NoteBlock[] {
    this.parsedBlocks ??= findFences(this.text).map(({ lines, source, firstLine, lastLine }) => ({
      ...parseBlock(lines),
      source,
      firstLine,
      lastLine,
    }));
    return this.parsedBlocks;
  }

  get stamp(): Written | undefined {
    if (this.parsedStamp === undefined)
      this.parsedStamp = readStamp(yamlOf(this.text), () => this.frontmatter()) ?? null;
    return this.parsedStamp ?? undefined;
  }

  frontmatter(): Frontmatter {
    return (this.parsedFrontmatter ??= readFrontmatter(this.text));
  }

  mayHave(word: string): boolean {
    return (this.foldedYaml ??= yamlOf(this.text).normalize("NFKC").toLowerCase()).includes(word);
  }

  plainTables(): PlainTable[] {
    return (this.parsedTables ??= findPlainTables(this.text, noteName(this.path)));
  }

  /** Whether it holds rules or is stamped as a home. */
  get isOurs(): boolean {
    return this.blocks.length > 0 || this.stamp !== undefined;
  }
}

export const readNote = (path: string, text: string): Note => new Note(path, text);
