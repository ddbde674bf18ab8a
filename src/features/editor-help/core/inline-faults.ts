import { placeIn, Problem, problemAt } from "../../../language/problem";
import { findInlineCode } from "../../../markdown/inline-code";
import { hasPlaceholder } from "../../../markdown/placeholders";
import type { Campaign } from "../../../engine/campaign";
import { inlineProblem } from "../../../engine/views/evaluate-card-line";

/** The `wm:` code in these notes that cannot be read, or that names something which is not there. */
export function inlineFaults({ program }: Campaign, texts: [path: string, text: string][]): Problem[] {
  return texts.flatMap(([path, text]) =>
    findInlineCode(text).flatMap(({ text: code, span }) => {
      const problem = hasPlaceholder(code) ? undefined : inlineProblem(program, code, path);
      return problem ? problemAt(placeIn(path, span), problem.message) : [];
    })
  );
}
