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
import { lookUp, plainKey } from "./built-in-names";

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
    this.key = program.builtInNames.keyOf("rule", node.name.key, declared);
    this.name = this.key === node.name.key ? node.name.text : this.key;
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
    return this.declared.node.label ?? this.replaces?.node.label ?? capitalised(labelOf(plainKey(this.name)));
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
  private readonly made = new Map<Layered<RuleDeclaration>[], Rule>();

  constructor(private readonly program: Program) {
    this.declared = groupBy(program.declared("rule"), (declared) =>
      program.builtInNames.keyOf("rule", declared.node.name.key, declared)
    );
  }

  /** The rule that a key means in the note at `path`. */
  find(key: string, path?: string): Rule | undefined {
    const all = lookUp(this.declared, key, path);
    if (!all) return undefined;
    const made = this.made.get(all);
    if (made) return made;
    const { won, clash } = winner(`The rule "${all[0].node.name.text}"`, all);
    const rule = new Rule(this.program, won, all.filter(({ layer }) => layer < won.layer).pop());
    if (clash) rule.problems.push(clash);
    this.made.set(all, rule);
    return rule;
  }

  named(name: string, place: Place): Rule {
    const found = this.find(nameKey(name), place.path);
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
