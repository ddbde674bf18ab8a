import { InvalidArgumentError, Option } from "commander";
import { nameKey } from "../../grammar/names";
import type { Script } from "../api";

type Given = Script["given"];

export interface PlayingOptions {
  seed?: number;
  dice?: Given["faces"];
  answer?: Given["answers"];
}

export function wholeNumber(text: string): number {
  if (/^\s*[-+]?\d{1,15}\s*$/.test(text)) return Number(text);
  throw new InvalidArgumentError(`“${text}” is not a whole number.`);
}

export function withAnswer(text: string, answers: Given["answers"] = []): Given["answers"] {
  const [, name, value] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (!name) throw new InvalidArgumentError("An answer is written name=value.");
  const byName = new Map(answers);
  const key = nameKey(name);
  return [...byName.set(key, [...(byName.get(key) ?? []), value])];
}

export const seedOption = (): Option =>
  new Option("--seed <n>", "the same seed gives the same dice").argParser(wholeNumber);

export const diceOption = (): Option =>
  new Option("--dice <faces>", "faces to use in order before rolling any, as in 6,2,5").argParser(
    (text, faces: Given["faces"] | undefined) => [...(faces ?? []), ...text.split(",").map(wholeNumber)]
  );

export const answerOption = (): Option =>
  new Option("--answer <name=value>", "answers an ask; several for one name are used in order").argParser(withAnswer);

export const keepEditsOption = (): Option =>
  new Option("--keep-edits", "leave what has been edited since as it is, and do the rest");

export const givenIn = ({ dice = [], answer = [] }: PlayingOptions): Given => ({ faces: dice, answers: answer });
