import type { Statement, StatementOf } from "../syntax";

/** Collects the statements of one body, and remembers the `if` that an `else` on the next line would belong to. */
export class StatementList {
  readonly statements: Statement[] = [];
  /** A faulty line may have been meant as an `if`, so an `else` after it gets no fault of its own. */
  openIf?: StatementOf<"if"> | "faulty";

  /** `statement` is absent if its line has a fault. */
  add(statement: Statement | undefined): void {
    if (statement) this.statements.push(statement);
    const isPrefixed = statement?.is === "secret" && statement.body[0]?.span.line === statement.span.line;
    const inner = isPrefixed ? statement.body[0] : statement;
    this.openIf = !inner ? "faulty" : inner.is === "if" ? inner : undefined;
  }

  /** `branch` is absent if the line has a fault. */
  addElseIf(branch: StatementOf<"if">["branches"][number] | undefined): void {
    if (typeof this.openIf === "object" && branch) this.openIf.branches.push(branch);
    this.openIf ??= "faulty";
  }

  addElse(body: Statement[]): void {
    if (typeof this.openIf === "object") this.openIf.otherwise = body;
    this.openIf = undefined;
  }
}
