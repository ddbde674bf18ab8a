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

/** What a parse finds besides the tree. Marks are kept only for the editor; where two overlap, the first counts. */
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

  /** For reading on without adding noise: its faults go nowhere, and its marks come here. */
  muted(): Report {
    return new Report(this.marks);
  }

  /** For trying a reading that may be dropped. */
  draft(): Report {
    return new Report(this.marks && []);
  }

  adopt(draft: Report): void {
    for (const fault of draft.faults) this.faults.push(fault);
    if (draft.marks) for (const mark of draft.marks) this.marks?.push(mark);
  }
}

/** Thrown to give up on one line. It is no Error, since a stack trace would cost more than the parse. */
export class Mistake {
  constructor(readonly fault: Fault) {}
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
