/** Gives the new target of a link, or `undefined` to leave it. */
export type Retarget = (target: string) => string | undefined;

const LINK_TARGET = /\[\[([^[\]|#^\\\n]+)(?=[^[\]\n]*\]\])/g;

/** Changes where links lead, and keeps their headings and shown text. */
export const retargeted = (text: string, retarget: Retarget): string =>
  text.replace(LINK_TARGET, (link, target: string) => {
    const next = retarget(target.trim());
    return next === undefined ? link : `[[${next}`;
  });

/** Our inline code and Dice Roller's. */
const ROLLING_CODE = /`\s*(?:wm|dice(?:[+-]|-mod)?\s*):[^`\n]*`/gi;
const MARKDOWN_TARGET = /\]\(([^()#^\n]+?)(\.md)?(?=(?:[#^]|%5E)[^()\n]*\)|\))/gi;

/** Changes the links in inline code that rolls, which Dice Roller also takes as `[text](Note.md#^id)`. */
export const retargetedInInlineCode = (text: string, retarget: Retarget): string =>
  text.replace(ROLLING_CODE, (code) =>
    retargeted(code, retarget).replace(MARKDOWN_TARGET, (link, target: string, ending = "") => {
      const next = retarget(target.replace(/%20/g, " "));
      return next === undefined ? link : `](${next.replace(/ /g, "%20")}${ending}`;
    })
  );

export const targetsIn = (text: string): Set<string> =>
  new Set(text.match(LINK_TARGET)?.map((link) => link.slice(2).trim()));

export function linkShowing(target: string, title: string): string {
  const shown = title.replace(/[[\]|\s]+/g, " ").trim();
  return shown && shown !== target ? `[[${target}|${shown}]]` : `[[${target}]]`;
}
