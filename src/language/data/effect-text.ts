import { nameKey } from "../../../grammar/names";
import type { Kind, Stat } from "../model/kinds";
import { fail, Place } from "../problem";
import { readNumber } from "./shapes";
import { dayAt, hoursAt, readTime, secondsAt, timeText } from "./time";
import { Effect } from "./values";

export const signed = (amount: number): string => (amount < 0 ? String(amount) : `+${amount}`);

/** One line of frontmatter: `Upset stomach | until day 9 06:00 | survival -2 | secret`. */
export function effectText({ name, ends, amounts, secret }: Effect): string {
  return [
    name.replace(/[\\|]/g, "\\$&"),
    ...(ends === Infinity ? [] : [`until day ${dayAt(ends)} ${timeText(hoursAt(ends))}`]),
    ...amounts.map(({ stat, amount }) => `${stat.key} ${signed(amount)}`),
    ...(secret ? ["secret"] : []),
  ].join(" | ");
}

export function readEffect(text: string, kind: Kind | undefined, place: Place): Effect {
  const [name = "", ...parts] = (text.match(/(?:\\.|[^|])+/gs) ?? []).map((part) => part.trim());
  const amounts: { stat: Stat; amount: number }[] = [];
  let ends = Infinity;
  for (const part of parts.filter((found) => found !== "secret")) {
    const [, day, time] = /^until day (\d+)(?: (.+))?$/i.exec(part) ?? [];
    const [, key = "", written = ""] = /^(.+?):?\s+(\S+)$/.exec(part) ?? [];
    const hours = readTime(time ?? "0");
    const stat = kind?.stats.get(nameKey(key));
    const amount = readNumber(written);
    if (day && hours !== undefined) ends = secondsAt(Number(day), hours);
    else if (stat && amount !== undefined) amounts.push({ stat, amount });
    else
      fail(
        place,
        `"${part}" in this effect is not an end such as "until day 9 06:00", nor a known stat and an amount.`
      );
  }
  return new Effect(name.replace(/\\(.)/gs, "$1"), ends, amounts, parts.includes("secret"));
}
