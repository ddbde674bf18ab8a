import { nameKey } from "../../../grammar/names";
import type { ColumnSyntax, ScaleDeclaration, Words } from "../../../grammar/syntax";
import { groupBy, MultiMap } from "../../common/collections";
import { directionNames } from "../../hex/neighbours";
import { readData } from "../data/read";
import { readNumber, shapeOfText, typeOfShapes } from "../data/shapes";
import { Type } from "../data/types";
import { Step, Value } from "../data/values";
import { placeOf } from "../notes/catalog";
import { Layered, winner } from "../notes/layers";
import { PRELUDE } from "../prelude";
import { attempt, Failure, Place, placeIn, Problem, problemAt } from "../problem";
import type { Program } from "../program";
import { failUnknown } from "../suggest";
import { lookUp } from "./built-in-names";

interface StepSource {
  name: string;
  place: Place;
  cells: Map<string, Words>;
}

export interface ScaleColumn {
  index: number;
  key: string;
  title: string;
  declared: { node: ColumnSyntax; path: string };
  type?: Type;
}

export class Scale {
  readonly type: Type = { is: "step", scale: this };
  readonly key: string;
  readonly steps: Step[] = [];
  readonly byKey = new Map<string, Step>();
  readonly columns = new Map<string, ScaleColumn>();
  readonly problems: Problem[] = [];
  help: string | undefined;
  private readonly sources: StepSource[] = [];

  constructor(private readonly program: Program, readonly name: string, readonly place: Place) {
    this.key = nameKey(name);
  }

  /** Adds a declaration's steps. One of a name that is there already takes its place. */
  addRows({ node, path }: Layered<ScaleDeclaration>): void {
    const header = node.header ?? [];
    const named = Math.max(
      0,
      header.findIndex((column) => column.name.key === "name")
    );
    header.forEach((column, at) => {
      const { key, text: title } = column.name;
      if (at === named || (this.columns.has(key) && !column.type)) return;
      const index = this.columns.get(key)?.index ?? this.columns.size;
      this.columns.set(key, { index, key, title, declared: { node: column, path } });
    });
    const own = new Set<string>();
    for (const row of node.rows) {
      const name = row.cells[named]?.text ?? "";
      const place = placeIn(path, row.cells[named]?.span ?? row.span);
      if (!nameKey(name) || own.has(nameKey(name))) {
        this.problems.push(problemAt(place, name ? `"${name}" is in this scale twice.` : "This step has no name."));
        continue;
      }
      own.add(nameKey(name));
      this.addStep({
        name,
        place,
        cells: new Map(header.flatMap((column, at) => (row.cells[at] ? [[column.name.key, row.cells[at]]] : []))),
      });
    }
    if (node.broken)
      this.problems.push(problemAt(placeOf({ node, path }), `A line of the scale "${this.name}" cannot be read.`));
  }

  addStep(source: StepSource): void {
    const key = nameKey(source.name);
    const position = this.byKey.get(key)?.position ?? this.steps.length + 1;
    const written = source.cells.get("value");
    const value = written?.text ? readNumber(written.text) : position;
    if (value === undefined && written) {
      this.problems.push(
        problemAt(placeIn(source.place.path, written.span), `A step's value is a number, not "${written.text}".`)
      );
    }
    const step = new Step(this, source.name, key, position, value ?? position);
    this.steps[position - 1] = step;
    this.sources[position - 1] = source;
    this.byKey.set(key, step);
  }

  placeOf(step: Step): Place {
    return this.sources[step.position - 1].place;
  }

  written(step: Step, column: string): string {
    return this.sources[step.position - 1].cells.get(column)?.text ?? "";
  }

  columnType(column: ScaleColumn): Type {
    const { node, path } = column.declared;
    return (column.type ??= node.type
      ? this.program.type(node.type, path)
      : typeOfShapes(this.steps.map((step) => shapeOfText(this.written(step, column.key)))));
  }

  cell(step: Step, column: ScaleColumn): Value {
    const known = step.cells[column.index];
    if (known !== undefined) return known;
    const { place, cells } = this.sources[step.position - 1];
    const { text = "", span = place } = cells.get(column.key) ?? {};
    return (step.cells[column.index] = readData(
      this.program,
      this.columnType(column),
      { text },
      placeIn(place.path, span)
    ));
  }

  /** Returns the scale, or fails if it has an error, since a faulty step would shift the positions of the others. */
  sound(): this {
    if (this.problems.length) throw new Failure(this.problems[0]);
    return this;
  }
}

export class Scales {
  readonly direction: Scale;
  readonly month: Scale;
  readonly season: Scale;
  private readonly byKey = new Map<string, Scale>();
  private readonly steps = new MultiMap<string, Step>();

  constructor(private readonly program: Program) {
    const declared = program.declared("scale");
    const keyOf = (each: Layered<ScaleDeclaration>): string =>
      program.builtInNames.keyOf("type", each.node.name.key, each);
    for (const all of groupBy(
      declared.filter(({ node }) => !node.adds),
      keyOf
    ).values()) {
      const { won, clash } = winner(`The scale "${all[0].node.name.text}"`, all);
      const scale = new Scale(
        program,
        keyOf(won) === won.node.name.key ? won.node.name.text : keyOf(won),
        placeIn(won.path, won.node.name.span)
      );
      scale.help = won.node.help;
      if (clash) scale.problems.push(clash);
      scale.addRows(won);
      this.byKey.set(scale.key, scale);
    }
    for (const more of declared.filter(({ node }) => node.adds)) this.extend(more);

    const direction = this.byKey.get("direction");
    if (direction)
      program.problems.push(problemAt(direction.place, `"direction" is built in. Give this scale another name.`));
    this.direction = this.builtIn("direction", directionNames(program.map.layout));
    this.month = this.byKey.get("month") ?? this.builtIn("month", []);
    const seasons = this.month.steps.map((step) => this.month.written(step, "season")).filter(Boolean);
    this.season = this.byKey.get("season") ?? this.builtIn("season", seasons);
    for (const scale of this.byKey.values()) for (const step of scale.steps) this.steps.add(step.key, step);
  }

  find(key: string, path?: string): Scale | undefined {
    return lookUp(this.byKey, key, path);
  }

  all(): Scale[] {
    return [...this.byKey.values()];
  }

  stepsNamed(key: string): Step[] {
    return [...this.steps.get(key)];
  }

  private builtIn(name: string, steps: string[]): Scale {
    const scale = new Scale(this.program, name, PRELUDE);
    for (const step of steps) scale.addStep({ name: step, place: PRELUDE, cells: new Map() });
    this.byKey.set(name, scale);
    return scale;
  }

  private extend(more: Layered<ScaleDeclaration>): void {
    const { name } = more.node;
    const missing = (): never =>
      failUnknown(
        placeIn(more.path, name.span),
        `There is no scale "${name.text}" to add to.`,
        name.text,
        this.byKey.keys()
      );
    attempt(
      () => (this.find(name.key, more.path) ?? missing()).addRows(more),
      (problem) => void this.program.problems.push(problem)
    );
  }
}
