import type { Declaration } from "../../../../grammar/syntax";
import { checkDeclaration, checkNote, withoutRepeats } from "../../../language/check";
import { compile } from "../../../language/compile/expressions/expression";
import { compileStandalone } from "../../../language/compile/lines";
import type { Type } from "../../../language/data/types";
import type { NoteSource } from "../../../language/notes/note-source";
import { thingsIn } from "../../../language/notes/stamps";
import type { Local, Observer } from "../../../language/observer";
import { orElse, Problem } from "../../../language/problem";
import type { Program } from "../../../language/program";
import type { Campaign } from "../../../engine/campaign";
import { parsed } from "../../../engine/run/typed-code";

/** Checks one note, which may be unsaved text, against the rest of its campaign. */
export function inspectNote(
  campaign: Campaign,
  note: NoteSource,
  observer?: Observer
): { program: Program; problems: Problem[] } {
  const catalog = campaign.program.layers.find(({ notes }) => notes.has(note.path)) ?? campaign.catalog;
  const saved = catalog.notes.get(note.path);
  const { owner } = catalog;

  const redrawn = thingsIn(note).find((node) => node.kind.key === owner?.node.kind.key);
  if (owner?.path === note.path && redrawn) catalog.owner = { node: redrawn, path: note.path };
  catalog.put(note);
  try {
    const program = campaign.freshProgram({ observer });
    const problems = withoutRepeats([...program.problems, ...checkNote(program, note)]);
    return { program, problems: problems.filter(({ path }) => path === note.path) };
  } finally {
    catalog.owner = owner;
    if (saved) catalog.put(saved);
    else catalog.remove(note.path);
  }
}

/** The locals that the statement on `line` of a declaration can use. Only that declaration is checked. */
export function localsAt(program: Program, declaration: Declaration, path: string, line: number): Local[] {
  const { observer } = program;
  let found: readonly Local[] = [];
  program.observer = {
    mention: () => undefined,
    locals: (place, locals) => void (place.path === path && place.line === line && (found = locals)),
  };
  try {
    checkDeclaration(program, declaration, path);
  } finally {
    program.observer = observer;
  }
  return [...found];
}

export function typeOfCode(
  program: Program,
  text: string,
  path: string,
  locals: readonly Local[] = []
): Type | undefined {
  const { observer } = program;
  program.observer = undefined;
  const typed = (): Type =>
    compileStandalone(program, path, text, undefined, (scope) => {
      for (const { name, key, type, place } of locals) scope.declare({ text: name, key, span: place }, type);
      return compile(scope, parsed(text, path)).type;
    }).code;
  try {
    return orElse(typed, undefined);
  } finally {
    program.observer = observer;
  }
}
