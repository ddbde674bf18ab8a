import { nameKey } from "../../../grammar/names";
import type { RuleDeclaration } from "../../../grammar/syntax";
import { groupBy } from "../../common/collections";
import { capitalised } from "../../common/wording";
import { compileRule, RuleBody } from "../compile/rule";
import { labelOf } from "../data/text";
import { ANY, Type } from "../data/types";
import { Layered, winner } from "../notes/layers";
import { attempt, fail, Place, placeIn, Problem } from "../problem";
import type { Program } from "../program";
import { changeTo, failUnknown, spanOf } from "../suggest";

export interface RuleParameter {
  name: string;
  key: string;
  type: Type;
  optional: boolean;
}

// A long chain of rules that call each other is compiled as it runs, so that it cannot exhaust the stack.
const COMPILE_DEPTH = 40;
let compiling = 0;

export class Rule {
  readonly is = "rule";
  readonly name: string;
  readonly key: string;
  readonly place: Place;
  readonly parameters: RuleParameter[];
  /** The events of its hooks, where it has any. */
  readonly before: string | undefined;
  readonly after: string | undefined;
  /** Faults in its first line. */
  readonly problems: Problem[] = [];
  body: RuleBody | undefined = undefined;
  private underWay = false;

  constructor(
    private readonly program: Program,
    readonly declared: Layered<RuleDeclaration>,
    readonly replaces?: Layered<RuleDeclaration>
  ) {
    const { node, path } = declared;
    this.name = node.name.text;
    this.key = node.name.key;
    this.place = placeIn(path, node.name.span);
    const untyped = (problem: Problem): Type => {
      this.problems.push(problem);
      return ANY;
    };
    this.parameters = node.parameters.map(({ name, type, initial }) => ({
      name: name.text,
      key: name.key,
      type: attempt(() => program.type(type, path), untyped),
      optional: initial !== undefined,
    }));
    [this.before, this.after] = [`before ${this.key}`, `after ${this.key}`].map((event) =>
      program.hooks.has(event) ? event : undefined
    );
  }

  /** A replacement with no label of its own keeps the one it replaces. */
  get label(): string {
    return this.declared.node.label ?? this.replaces?.node.label ?? capitalised(labelOf(this.name));
  }

  compiled(): RuleBody {
    if (this.body) return this.body;
    this.underWay = true;
    compiling++;
    try {
      return (this.body = compileRule(this.program, this));
    } finally {
      this.underWay = false;
      compiling--;
    }
  }

  /** The compiled body, or undefined if this rule is still being compiled, as in a recursive call. */
  peek(): RuleBody | undefined {
    return this.underWay || compiling > COMPILE_DEPTH ? this.body : this.compiled();
  }
}

export class Rules {
  private readonly declared: Map<string, Layered<RuleDeclaration>[]>;
  private readonly made = new Map<string, Rule>();

  constructor(private readonly program: Program) {
    this.declared = groupBy(program.declared("rule"), ({ node }) => node.name.key);
  }

  find(key: string): Rule | undefined {
    const all = this.declared.get(key);
    if (!all || this.made.has(key)) return this.made.get(key);
    const { won, clash } = winner(`The rule "${all[0].node.name.text}"`, all);
    const rule = new Rule(this.program, won, all.filter(({ layer }) => layer < won.layer).pop());
    if (clash) rule.problems.push(clash);
    this.made.set(key, rule);
    return rule;
  }

  named(name: string, place: Place): Rule {
    const found = this.find(nameKey(name));
    if (found) return found;
    const labelled = this.all().find(({ label }) => nameKey(label) === nameKey(name));
    if (!labelled) return failUnknown(place, `There is no rule "${name}".`, name, this.keys());
    const fix = changeTo(spanOf(place), labelled.name);
    return fail(place, `"${name}" is the label of a button. Its rule is "${labelled.name}".`, [fix]);
  }

  keys(): string[] {
    return [...this.declared.keys()];
  }

  all(): Rule[] {
    return this.keys().flatMap((key) => this.find(key) ?? []);
  }
}
