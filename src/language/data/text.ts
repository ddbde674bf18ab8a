import type { Prose } from "../../../grammar/syntax";
import { joined } from "../../common/wording";
import type { Program } from "../program";
import { timeText } from "./time";
import { listedType, Type } from "./types";
import { isList, tidy, Value } from "./values";

/** Whether prose reads the same every time, having nothing in braces. */
export const isFixed = ({ parts }: Prose): boolean => parts.every((part) => typeof part === "string");

/** A value as it reads in prose, in Markdown. */
export function proseOf(program: Program, value: Value, type?: Type): string {
  if (typeof value === "number" && type?.is === "time") return timeText(value);
  if (value === null || typeof value !== "object") return wordsOf(value);
  if (isList(value))
    return value.length ? joined(value.map((item) => proseOf(program, item, listedType(type)))) : "none";
  return value.is === "thing" ? program.homes.linkTo(value) : wordsOf(value);
}

/** A value as plain words, with no links to things. */
export function wordsOf(value: Value): string {
  if (value === null) return "none";
  if (typeof value !== "object") return String(typeof value === "number" ? tidy(value) : value);
  if (isList(value)) return joined(value.map(wordsOf));
  switch (value.is) {
    case "thing":
      return value.title || value.key;
    case "range":
      return `${tidy(value.low)}..${tidy(value.high)}`;
    case "table":
      return value.title;
    case "dice":
    case "row":
      return value.text;
    default:
      return value.name;
  }
}

/** Each link as the text that it shows. */
export const unlinked = (markdown: string): string => markdown.replace(/!?\[\[(?:[^[\]|]*\|)?([^[\]]*)\]\]/g, "$1");

/** Markdown as plain text: each link becomes the text that it shows, and emphasis is removed. */
export const unmarked = (markdown: string): string =>
  unlinked(markdown)
    .replace(/(\*\*|__|==)(.+?)\1/g, "$2")
    .replace(/^([*_])([^*_]+)\1$/, "$2");

/** Turns a name such as `max-hp` into the label "max hp". */
export const labelOf = (name: string): string => name.replace(/[-_]+/g, " ");
