import { nameKey } from "../../grammar/names";
import type { Declaration, Hook, ThingDeclaration } from "../../grammar/syntax";
import { parseHexTitle } from "../hex/coordinates";
import { compileForecast } from "./compile/forecast";
import { lineCode } from "./compile/lines";
import { misspeltReplacement, takesSameValues } from "./compile/replacements";
import { compileHook, compileRule } from "./compile/rule";
import { isFixed } from "./data/text";
import { typeOf } from "./data/types";
import { isList, Thing, Value } from "./data/values";
import { readStart } from "./model/calendar";
import { coverOf } from "./model/cover";
import { HOOK_OWNERS } from "./model/hooks";
import type { Stat } from "./model/kinds";
import { Rule } from "./model/rules";
import { blockSource, defaultOf, frontmatterSource, lineSource, readSource, Source } from "./model/stat-sources";
import { warningsAbout } from "./model/table-warnings";
import type { Table } from "./model/tables";
import { hexOfNote } from "./notes/catalog";
import { isBuiltIn, NoteSource } from "./notes/note-source";
import { declarationsIn, stampOf } from "./notes/stamps";
import { attempt, fail, Place, placeIn, Problem, problemAt, problemFrom, warningAt } from "./problem";
import type { Program } from "./program";

/** Finds all that is wrong in one note, without running anything. */
class NoteCheck {
  readonly problems: Problem[] = [];
  private readonly tables = new Set<Table>();

  constructor(private readonly program: Program, private readonly path: string) {}

  run(note: NoteSource): Problem[] {
    const { program } = this;
    for (const block of note.blocks)
      for (const fault of block.faults) this.problems.push(problemFrom(note.path, fault));
    for (const node of declarationsIn(note)) this.guarded(() => this.declaration(node));
    if (note.stamp && stampOf(note)?.kind === "hex" && !hexOfNote(note, program.catalog.folder)) {
      this.problems.push(
        problemAt(
          placeIn(note.path, note.stamp.span),
          `This stamp does not say which hex. Write it as "wildmarch: hex 0507".`
        )
      );
    }
    const resident = program.homes.residentOf(note);
    if (resident) this.home(resident, note);
    return this.problems;
  }

  guarded(work: () => void): void {
    attempt(work, (problem) => void this.problems.push(problem));
  }

  declaration(node: Declaration): void {
    const { program, path } = this;
    switch (node.is) {
      case "thing":
        return this.thing(node);
      case "table":
        return this.table(program.tables.declared({ node, path }));
      case "rule": {
        const rule = program.rules.find(node.name.key, path);
        const body =
          rule?.declared.node === node
            ? rule.compiled()
            : compileRule(program, new Rule(program, { node, path, layer: 0 }));
        const inUse = rule?.declared.node === node;
        if (inUse) this.replacement(rule);
        // A rule that has been replaced never runs, so it cannot put the other replacements at fault.
        const problems = body.problems.filter((problem) => inUse || problem.path === path);
        return void this.problems.push(...problems, ...body.warnings);
      }
      case "hook":
        return this.hook(node);
      case "scale": {
        const scale = program.scales.find(node.name.key, path);
        this.problems.push(...(scale?.problems ?? []));
        if (
          scale?.steps.length === 1 &&
          !node.header &&
          node.rows[0]?.span.line === node.span.line &&
          /\s/.test(scale.steps[0].name)
        )
          this.problems.push(
            problemAt(placeIn(path, node.rows[0].span), "This would be one step. Put commas between a scale's steps.")
          );
        for (const column of scale?.columns.values() ?? [])
          for (const step of scale?.steps ?? []) this.guarded(() => this.value(step.scale.cell(step, column)));
        return;
      }
      case "stats":
        for (const { name } of node.stats) {
          const stat = program.kinds.find(node.kind.key, path)?.stat(name.key, path);
          if (stat) this.guarded(() => this.bounded(stat, defaultOf(program, stat), stat.place));
        }
        return;
      case "card": {
        const { kinds } = program;
        const type =
          kinds.findType(node.kind.key, path) ?? kinds.named(node.kind.text, placeIn(path, node.kind.span)).type;
        return node.lines.forEach((line) => this.guarded(() => lineCode(program, line, path, type)));
      }
      case "forecast":
        return void this.problems.push(...compileForecast(program, { node, path }).problems);
      case "show":
      case "button":
        return void lineCode(program, node, path);
      case "map":
    }
  }

  private replacement(rule: Rule): void {
    const { program } = this;
    const misspelt = isBuiltIn(this.path) ? undefined : misspeltReplacement(program, rule);
    if (misspelt) this.problems.push(misspelt);
    if (takesSameValues(program, rule)) return;
    // The fault shows only where the rulebook calls the rule, and the GM may have replaced those callers too.
    const weaker = program.layers.slice(0, rule.declared.layer).flatMap(({ notes }) => [...notes.values()]);
    const callers = weaker.filter(({ blocks }) => blocks.some(({ source }) => source.includes(rule.key)));
    this.problems.push(...callers.flatMap((note) => checkNote(program, note)).filter(({ path }) => path === this.path));
  }

  private hook(node: Hook): void {
    const { problems, warnings } = compileHook(this.program, { node, path: this.path });
    this.problems.push(...problems, ...warnings);
  }

  private table(table: Table): void {
    if (this.tables.has(table)) return;
    this.tables.add(table);
    for (const variant of table.variants) this.table(variant.table);
    if (table.whole !== table) return this.table(table.whole);
    for (const problem of [...table.problems, ...warningsAbout(table)]) this.problems.push(problem);
    if (table.problems.length) return;
    for (const problem of table.compiled().problems) this.problems.push(problem);
    table.data.columns.forEach(({ type }, column) => {
      const fixed = table.rows.filter(({ index }) => isFixed(table.data.rows[index].cells[column]));
      if (type) for (const row of fixed) this.guarded(() => this.value(row.cell(column)));
    });
  }

  /** A plain Markdown table is checked where something uses it. */
  private value(value: Value): void {
    if (isList(value)) value.forEach((item) => this.value(item));
    else if (typeof value === "object" && value?.is === "table" && "ids" in value.data) this.table(value);
  }

  private bounded(stat: Stat, value: Value, place: Place): void {
    this.value(value);
    if (typeof value !== "number" || (value >= stat.min && value <= stat.max)) return;
    const bound = value < stat.min ? `at least ${stat.min}` : `at most ${stat.max}`;
    this.problems.push(
      warningAt(place, `"${stat.name}" should be ${bound}, not ${value}. Its next change will bring it within that.`)
    );
  }

  private source(stat: Stat, source: Source | undefined): void {
    if (!source) return;
    const { program } = this;
    if (stat.builtIn && stat.key === "hexes") return void coverOf(program, stat, source);
    const value = readSource(program, stat, source);
    if (stat.builtIn && stat.key === "starts") readStart(program, value, source.place);
    const named =
      !isList(value) && typeof value === "object" && value && ["thing", "step", "table", "rule"].includes(value.is);
    if (named && !source.inFrontmatter)
      program.observer?.mention(source.place, { is: "value", value: value as Thing }, typeOf(value));
    this.bounded(stat, value, source.place);
  }

  private thing(node: ThingDeclaration): void {
    const { program, path } = this;
    const kind = program.kinds.find(node.kind.key, path);
    if (!kind) return;
    if (kind === program.kinds.hex && !parseHexTitle(node.title.text)) {
      fail(
        placeIn(path, node.title.span),
        `A hex starts with its number, column then row, as in "hex 0507 The Old Mill".`
      );
    }
    if (
      kind === program.kinds.hex &&
      /^(?:[,&+]|and\b|to\b)?\s*\d{4}(?:$|\s*,)/.test(parseHexTitle(node.title.text)?.title ?? "")
    )
      fail(
        placeIn(path, node.title.span),
        `Each hex has a declaration of its own. For several at once, write a region.`
      );
    const thing = program.things.declaredBy(node);
    const fault = thing && program.homes.faultOf(thing);
    if (fault) this.problems.push(fault);
    for (const line of node.stats) {
      const stat = kind.stat(line.name.key, path);
      if (!stat) continue;
      program.observer?.mention(placeIn(path, line.name.span), { is: "stat", stat, owner: thing }, stat.type);
      // A value that does not suit a newer built-in stat may be the GM's own, from before that stat existed.
      const mayBeOwn = stat.plainKey === line.name.key;
      attempt<unknown>(
        () => this.source(stat, lineSource({ node: line, path })),
        (problem) => this.problems.push(mayBeOwn ? { ...problem, severity: "warning" } : problem)
      );
      if (thing && !node.broken) this.guarded(() => blockSource(program, thing, stat));
    }
    for (const hook of node.hooks) {
      if (HOOK_OWNERS.includes(nameKey(kind.name))) this.hook(hook);
      else
        this.problems.push(
          problemAt(placeIn(path, hook.span), `A ${kind.name} cannot have hooks. Move this one to the top level.`)
        );
    }
  }

  private home(thing: Thing, note: NoteSource): void {
    const { program } = this;
    const fault = program.homes.faultOf(thing);
    if (fault) return void this.problems.push(fault);
    for (const key of note.frontmatter().fields.keys()) {
      const stat = thing.kind.stat(key);
      if (stat) this.guarded(() => this.source(stat, frontmatterSource(program, thing, stat)));
    }
  }
}

/** The problems found from one note. Some may lie in notes that it uses, or be repeats. */
export const checkNote = (program: Program, note: NoteSource): Problem[] => new NoteCheck(program, note.path).run(note);

export function checkDeclaration(program: Program, node: Declaration, path: string): Problem[] {
  const check = new NoteCheck(program, path);
  check.guarded(() => check.declaration(node));
  return check.problems;
}

export function withoutRepeats(problems: Problem[]): Problem[] {
  return [
    ...new Map(problems.map((each) => [`${each.path}:${each.line}:${each.column}:${each.message}`, each])).values(),
  ];
}
