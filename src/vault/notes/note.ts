import { Frontmatter, NoteBlock, noteName, NoteSource, Written } from "../../language/notes/note-source";
import { thingsIn } from "../../language/notes/stamps";
import { findFences } from "../../markdown/fences";
import { hasPlaceholder } from "../../markdown/placeholders";
import { findPlainTables, PlainTable } from "../../tables/plain";
import { readFrontmatter, readStamp, yamlOf } from "../frontmatter/read";
import { readFence } from "./note-block";

/** One version of a note. Each part is parsed when first asked for. */
export class Note implements NoteSource {
  private parsedBlocks?: NoteBlock[];
  private parsedStamp?: Written | null;
  private parsedFrontmatter?: Frontmatter;
  private parsedTables?: PlainTable[];
  private foldedYaml?: string;

  constructor(readonly path: string, readonly text: string) {}

  get blocks(): readonly NoteBlock[] {
    return (this.parsedBlocks ??= findFences(this.text).map(readFence));
  }

  get stamp(): Written | undefined {
    if (this.parsedStamp === undefined) {
      const stamp = readStamp(yamlOf(this.text), () => this.frontmatter());
      this.parsedStamp = stamp && !this.isTemplateFor(stamp) ? stamp : null;
    }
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

  isWrittenByPlay(): boolean {
    return /<!-- wildmarch (?:record|handout) /.test(this.text);
  }

  /** Whether it holds rules or is stamped as a home. */
  get isOurs(): boolean {
    return this.blocks.length > 0 || this.stamp !== undefined;
  }

  /** A template's stamp is for the notes that will be made from it. */
  private isTemplateFor(stamp: Written): boolean {
    const onlyTemplates = this.blocks.some(({ hasTemplate }) => hasTemplate) && thingsIn(this).length === 0;
    return hasPlaceholder(stamp.text) || (onlyTemplates && !/\S\s+\S/.test(stamp.text));
  }
}

export const readNote = (path: string, text: string): Note => new Note(path, text);
