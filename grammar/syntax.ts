/** The syntax tree: what was written and where, with no meaning attached. */

/** A stretch of one line in a note. Lines and columns count from 1; `end` is the column after it. */
export interface Span {
  line: number;
  column: number;
  end: number;
}

/** One line of a fence, without the quote or list prefix, and where it starts in its note. */
export interface SourceLine {
  text: string;
  line: number;
  column: number;
}

/** Text as written, trimmed and without its comment. */
export interface Words {
  text: string;
  span: Span;
}

/** `key` is the form that names are compared in: see `nameKey`. */
export interface Name extends Words {
  key: string;
}

export interface Fix {
  label: string;
  span: Span;
  text: string;
}

/** A syntax error. The parser sees only text, so `problemFrom` adds the note's path later. */
export interface Fault {
  span: Span;
  message: string;
  fixes?: Fix[];
}

export interface Block {
  declarations: Declaration[];
  faults: Fault[];
}

// Prose

export interface Prose extends Words {
  /** Plain text with its escapes resolved, and the expressions that stood in braces. */
  parts: (string | Expression)[];
}

// Expressions

export type BinaryOperator =
  | "or"
  | "and"
  | "is"
  | "is not"
  | "<"
  | "<="
  | ">"
  | ">="
  | "in"
  | "otherwise"
  | ".."
  | "±"
  | "+"
  | "-"
  | "*"
  | "/"
  | "mod";

export type Comparison = "<" | "<=" | ">" | ">=";

export interface DiceModifiers {
  /** `kh`, `kl`, `dh` or `dl`. */
  select?: { action: "keep" | "drop"; end: "highest" | "lowest"; count: number };
  /** How many times in a row a die may explode. `!` is Infinity. */
  explode?: number;
  /** `roN` is one time. */
  reroll?: { face: number; times: number };
  successes?: { test: Comparison; target: number };
}

export interface DiceLiteral extends DiceModifiers {
  is: "dice";
  count: number | Expression;
  /** `d%` is 100. */
  sides: number | Expression | "F" | "66";
}

export interface Link {
  is: "link";
  /** The note's name or path; empty in `[[#^id]]`. */
  note: string;
  /** `^id` for both `#^id` and `^id`, or a heading without its `#`. */
  anchor?: string;
  alias?: string;
}

export type Expression = { span: Span } & (
  | { is: "number"; value: number }
  | { is: "flag"; value: boolean }
  | { is: "none" }
  | { is: "text"; prose: Prose }
  | { is: "hex"; id: string }
  | { is: "list"; items: Expression[] }
  | { is: "name"; name: Name }
  | Link
  | DiceLiteral
  | { is: "field"; of: Expression; name: Name }
  | { is: "index"; of: Expression; index: Expression }
  | { is: "call"; callee: Expression; args: Expression[] }
  | { is: "unary"; operator: "-" | "not"; operand: Expression }
  | { is: "binary"; operator: BinaryOperator; left: Expression; right: Expression }
  | { is: "where"; list: Expression; test: Expression }
  | { is: "if"; test: Expression; yes: Expression; no: Expression }
  | { is: "choose"; subject?: Expression; cases: Case<Expression>[]; otherwise: Expression }
  | { is: "roll"; what: Expression; with?: Expression; by?: Expression; label?: Prose }
);

/** A `when` of a `choose`. Its values are compared with the subject, or are tests if there is no subject. */
export interface Case<Result> {
  values: Expression[];
  result: Result;
}

export type ExpressionOf<K extends Expression["is"]> = Extract<Expression, { is: K }>;

// Statements

/** `list of list of number` has depth 2. */
export interface TypeSyntax {
  name: Name;
  listDepth: number;
  span: Span;
}

export interface Duration {
  amount: Expression;
  unit: "minute" | "hour" | "day" | "week";
}

export interface Assignment {
  stat: Name;
  value: Expression;
}

/** What follows the name and type, or the stat, of an `ask`. */
export interface QuestionSyntax {
  min?: Expression;
  max?: Expression;
  question: Prose;
  from?: Expression;
  initial?: Expression;
  shows: Show[];
}

export type Statement = {
  span: Span;
  /** The statement's own line, trimmed and without its comment. */
  source: string;
} & (
  | { is: "let"; name: Name; type?: TypeSyntax; value: Expression }
  | { is: "new"; name?: Name; kind: Name; title: Expression; stats: Assignment[] }
  | { is: "set"; target: Expression; operator: "=" | "+=" | "-="; value: Expression }
  | { is: "if"; branches: { test: Expression; body: Statement[] }[]; otherwise?: Statement[] }
  | { is: "each"; name: Name; list: Expression; test?: Expression; body: Statement[] }
  | { is: "repeat"; times: Expression; body: Statement[] }
  | { is: "while"; test: Expression; body: Statement[] }
  | { is: "stop" }
  | { is: "choose"; subject?: Expression; cases: Case<Statement[]>[]; otherwise?: Statement[] }
  | ({ is: "ask"; name: Name; type: TypeSyntax } & QuestionSyntax)
  | ({ is: "ask-stat"; target: ExpressionOf<"field"> } & QuestionSyntax)
  | { is: "fold"; label: Prose; unless?: Expression; body: Statement[] }
  | { is: "warn"; prose: Prose }
  | { is: "split"; party: Expression; into: Expression; share: Expression; body: Statement[] }
  | { is: "join"; party: Expression; into: Expression; body: Statement[] }
  | { is: "say"; tone: "say" | "phase" | "detail" | "remind"; prose: Prose }
  | { is: "pause"; prose: Prose }
  | { is: "suspend" }
  | { is: "resume" }
  | { is: "refuse"; prose: Prose }
  | { is: "secret"; body: Statement[] }
  | { is: "roll"; roll: Expression }
  | { is: "do"; call: Expression }
  | { is: "return"; value?: Expression }
  | { is: "pass"; duration: Duration }
  | { is: "move"; party: Expression; to: Expression; seeming?: Expression }
  | { is: "effect"; name: Expression; on: Expression; duration?: Duration; stats: Assignment[] }
  | { is: "end"; name: Expression; on: Expression }
  | { is: "retire"; thing: Expression }
  | { is: "refill"; table: Expression }
  | { is: "as"; party: Expression; body: Statement[] }
);

export type StatementOf<K extends Statement["is"]> = Extract<Statement, { is: K }>;

// Declarations

interface Declared {
  /** The declaration's first line. */
  span: Span;
  lastLine: number;
  /** A fault lies somewhere inside, so the tree holds only the lines that parsed. */
  broken: boolean;
  /** The comment at the end of the first line, or else the comment lines just above it. */
  help?: string;
}

export interface StatLine {
  name: Name;
  value: Words;
  /** `- item` lines under the stat. */
  items?: Words[];
}

export interface Hook extends Declared {
  is: "hook";
  event: "enter" | "leave" | "new-day" | "before" | "after";
  rule?: Name;
  body: Statement[];
}

/** `KIND Title`, also for `campaign` and `rulebook`. A hex's `title` starts with its number. */
export interface ThingDeclaration extends Declared {
  is: "thing";
  kind: Name;
  title: Words;
  stats: StatLine[];
  hooks: Hook[];
}

export interface MapDeclaration extends Declared {
  is: "map";
  title?: Words;
  /** `legend:` and the other `name: value` lines. */
  settings: StatLine[];
  /** What follows the `|` of each grid line. */
  grid: Words[];
}

export interface RowSyntax {
  span: Span;
  /** `2-3`, `12+` or `1, 8`, before the colon. */
  range?: Words;
  /** The 3 of `- 3x eels`. */
  weight?: number;
  /** One cell for a range or list row; all of them for a pipe row. */
  cells: Prose[];
  /** `only if E` under the row. */
  condition?: Expression;
  /** `once` under the row. */
  once: boolean;
  body: Statement[];
}

export interface ColumnSyntax {
  name: Name;
  type?: TypeSyntax;
}

export interface TableDeclaration extends Declared {
  is: "table";
  title: Name;
  die?: Expression;
  /** The first pipe row. */
  header?: ColumnSyntax[];
  rows: RowSyntax[];
  /** `once` on a line of its own among the rows. */
  once: boolean;
}

/** `scale pace: slow, fast` and `- slow` lines give rows of one cell and no header. */
export interface ScaleDeclaration extends Declared {
  is: "scale";
  name: Name;
  /** Written `add to NAME`: more steps for a scale declared elsewhere. */
  adds: boolean;
  header?: ColumnSyntax[];
  rows: { span: Span; cells: Words[] }[];
}

/** What becomes of a party's stat when the party splits or joins. */
export type Sharing = "shared" | "kept" | "pooled" | "copied";

export interface StatSyntax {
  span: Span;
  name: Name;
  open: boolean;
  quiet: boolean;
  type: TypeSyntax;
  min?: number;
  max?: number;
  sharing?: Sharing;
  /** It goes back to its default at midnight. */
  daily?: boolean;
  /** Everything after `=`, unparsed, because its type decides how it reads. */
  initial?: Words;
  help?: string;
}

export interface StatsDeclaration extends Declared {
  is: "stats";
  kind: Name;
  stats: StatSyntax[];
  /** The stats whose lines have a fault. */
  unread: Name[];
}

export interface Parameter {
  name: Name;
  type: TypeSyntax;
  initial?: Expression;
}

/** `rule f(x: number) = E` has one `return` for its body. */
export interface RuleDeclaration extends Declared {
  is: "rule";
  name: Name;
  parameters: Parameter[];
  label?: string;
  body: Statement[];
}

interface Placed extends Declared {
  /** The expression or call as written; empty for `show map` and its like. */
  source: string;
  label?: Prose;
  when?: Expression;
}

/** `button CALL ["Label"] [in menu | in pause] [when E]`. `call` is a name or a call. */
export interface Button extends Placed {
  is: "button";
  inMenu?: boolean;
  inPause?: boolean;
  call: Expression;
}

/** `show [odds|forecast] E ["Label"] [folded] [when E]`; `map`, `journal` and `parties` stand alone. */
export interface Show extends Placed {
  is: "show";
  view: "value" | "odds" | "forecast" | "map" | "journal" | "parties";
  /** Absent for the views that stand alone, and optional for `forecast`. */
  subject?: Expression;
  folded: boolean;
}

/** `card of KIND`: lines added to the card of every such thing, which they call `it`. */
export interface CardDeclaration extends Declared {
  is: "card";
  kind: Name;
  lines: (Show | Button)[];
}

/** `forecast RULE`, with `watch`, `tally` and `risk` lines (`E ["Label"]`) and one `until E`. */
export interface ForecastDeclaration extends Declared {
  is: "forecast";
  rule: Name;
  watches: { how: "watch" | "tally" | "risk"; value: Expression; source: string; label?: string }[];
  until?: Expression;
}

export type Declaration =
  | ThingDeclaration
  | MapDeclaration
  | TableDeclaration
  | ScaleDeclaration
  | StatsDeclaration
  | RuleDeclaration
  | Hook
  | Button
  | Show
  | CardDeclaration
  | ForecastDeclaration;
