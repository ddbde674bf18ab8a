/** Gives the new target of a link, or `undefined` to leave it. */
export type Retarget = (target: string) => string | undefined;

const LINK_TARGET = /\[\[([^[\]|#^\\\n]+)(?=[^[\]\n]*\]\])/g;

/** Changes where links lead, and keeps their headings and shown text. */
export const retargeted = (text: string, retarget: Retarget): string =>
  text.replace(LINK_TARGET, (link, target: string) => {
    const next = retarget(target.trim());
    return next === undefined ? link : `[[${next}`;
  });

export const targetsIn = (text: string): Set<string> =>
  new Set(text.match(LINK_TARGET)?.map((link) => link.slice(2).trim()));

export function linkShowing(target: string, title: string): string {
  const shown = title.replace(/[[\]|\s]+/g, " ").trim();
  return shown && shown !== target ? `[[${target}|${shown}]]` : `[[${target}]]`;
}
