import type * as api from "obsidian";
import { parse, stringify } from "yaml";

export const normalizePath: typeof api.normalizePath = (path) =>
  path
    .replace(/[\\/]+/g, "/")
    .replace(/^\/|\/$/g, "")
    .replace(/[\u00a0\u202f]/g, " ")
    .normalize() || "/";

export const parseYaml: typeof api.parseYaml = (text) => parse(text, { logLevel: "error" });
export const stringifyYaml: typeof api.stringifyYaml = (value) => stringify(value, { lineWidth: 0, nullStr: "" });

export const getLinkpath: typeof api.getLinkpath = (linktext) => linktext.split("#")[0];

export const parseLinktext: typeof api.parseLinktext = (linktext) => {
  const path = getLinkpath(linktext);
  return { path, subpath: linktext.slice(path.length) };
};

export function debounce<T extends unknown[]>(callback: (...args: T) => unknown, timeout = 0, resetTimer = false) {
  let timer: number | undefined;
  let latest: T;
  const debounced = (...args: T) => {
    latest = args;
    if (resetTimer) debounced.cancel();
    timer ??= window.setTimeout(() => {
      timer = undefined;
      callback(...latest);
    }, timeout);
  };
  debounced.cancel = () => {
    clearTimeout(timer);
    timer = undefined;
    return debounced;
  };
  return debounced;
}

/** Matches the query's letters in order. An unbroken and early match scores best. */
export const prepareFuzzySearch: typeof api.prepareFuzzySearch = (query) => (text) => {
  const [wanted, haystack] = [query.trim().toLowerCase(), text.toLowerCase()];
  const whole = haystack.indexOf(wanted);
  if (whole >= 0) return { score: -whole / 1000, matches: wanted ? [[whole, whole + wanted.length]] : [] };
  const matches: api.SearchMatches = [];
  for (const letter of wanted.replace(/\s/g, "")) {
    const at = haystack.indexOf(letter, matches.last()?.[1]);
    if (at < 0) return null;
    matches.push([at, at + letter.length]);
  }
  return { score: matches[0][0] - matches[matches.length - 1][1], matches };
};

export const renderResults: typeof api.renderResults = (el, text, { matches }) => {
  let done = 0;
  for (const [from, to] of matches) {
    el.appendText(text.slice(done, from));
    el.createSpan({ cls: "suggestion-highlight", text: text.slice(from, (done = to)) });
  }
  el.appendText(text.slice(done));
};

export const parentOf = (path: string) => path.slice(0, Math.max(0, path.lastIndexOf("/"))) || "/";
export const nameOf = (path: string) => path.slice(path.lastIndexOf("/") + 1);
