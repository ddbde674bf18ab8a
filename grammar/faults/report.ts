import type { Expression, Fault, Fix, Name, Span, Words } from "../syntax";
import { quoted } from "../text/words";

export type TokenRole =
  | "keyword"
  | "name"
  | "title"
  | "stat"
  | "field"
  | "type"
  | "rule"
  | "number"
  | "dice"
  | "string"
  | "prose"
  | "link"
  | "comment"
  | "operator"
  | "brace";

/** What belongs at a place, other than a keyword. */
export type Wanted =
  | { is: "value" | "type" | "kind" | "scale" | "rule" | "link" | "prose" }
  | { is: "field"; of: Expression }
  /** The name of a stat of this kind of thing; with no kind, of whatever an effect is on. */
  | { is: "stat"; kind?: Name }
  | { is: "stat-value"; kind: Name; stat: Name };

export interface Mark {
  span: Span;
  role: TokenRole;
  wanted?: Wanted;
}

/**
 * Collects what a parse finds besides the tree: faults and, for the editor, marks that say what each stretch of text
 * was taken for. Where two marks overlap, the first counts.
 */
export class Report {
  readonly faults: Fault[] = [];

  constructor(readonly marks?: Mark[]) {}

  fault(span: Span, message: string, ...fixes: Fix[]): undefined {
    this.faults.push(faultAt(span, message, ...fixes));
    return undefined;
  }

  mark({ span }: Pick<Words, "span">, role: TokenRole, wanted?: Wanted): void {
    this.marks?.push({ span, role, wanted });
  }

  /** A report that drops its faults and adds its marks to this one. Lines under a faulty one still get colours. */
  muted(): Report {
    return new Report(this.marks);
  }

  /** A separate report, for a parse that may be thrown away. Call `adopt` to keep it. */
  draft(): Report {
    return new Report(this.marks && []);
  }

  adopt(draft: Report): void {
    for (const fault of draft.faults) this.faults.push(fault);
    if (draft.marks) for (const mark of draft.marks) this.marks?.push(mark);
  }
}

export function faultAt(span: Span, message: string, ...fixes: Fix[]): Fault {
  return fixes.length > 0 ? { span, message, fixes } : { span, message };
}

export function replaceWith(span: Span, text: string): Fix {
  return { label: `Write ${quoted(text.trim())}`, span, text };
}

export function insert(span: Span, text: string): Fix {
  return { label: `Add ${quoted(text.trim())}`, span, text };
}

export function remove(span: Span, what: string): Fix {
  return { label: `Remove ${quoted(what)}`, span, text: "" };
}
