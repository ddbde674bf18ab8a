import type { Fix, SourceLine } from "../../grammar/syntax";
import { checkup } from "../features/editor-help/core/checkup";
import { completionsAt } from "../features/editor-help/core/completions";
import { Drafts } from "../features/editor-help/core/drafts";
import { explain } from "../features/editor-help/core/explain";
import { commitFix } from "../features/editor-help/core/fixes";
import type { Point } from "../features/editor-help/core/point";
import { overriddenLines } from "../features/editor-help/core/overridden";
import type { Session } from "../vault/session";
import type { References } from "./references";

/** A note as it stands in an editor, saved or not. */
export interface TypedNote {
  path: string;
  text: string;
}

export function editorPart(session: Session, refs: References) {
  const { vault } = session;
  const drafts = new Drafts(vault);
  return {
    /** The problems of one saved note, without checking the others. */
    problemsIn: (path: string) => vault.campaigns.problemsIn(path),
    campaignProblems: refs.taking((campaign) =>
      vault.problems().filter(({ path }) => vault.campaigns.of(path) === campaign)
    ),
    checkup: () => checkup(vault),
    fix: (path: string, fix: Fix, expectedLine: string) => commitFix(session, path, fix, expectedLine),

    typedProblems: ({ path, text }: TypedNote) => drafts.of(path, text).problems,
    explain: ({ path, text }: TypedNote, lines: SourceLine[], point: Point) =>
      explain(drafts.of(path, text), lines, point),
    overridden: ({ path, text }: TypedNote, lines: Set<number>) => overriddenLines(drafts.of(path, text), lines),
    completions: (path: string, lines: SourceLine[], point: Point) =>
      completionsAt({ program: drafts.latestProgram(path), path, lines, paths: () => vault.paths() }, point),
  };
}
