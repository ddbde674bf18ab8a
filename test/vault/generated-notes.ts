/** Notes as GMs and other plugins leave them, for property tests. */
import fc from "fast-check";

const one = fc.constantFrom;

export const AWKWARD_TEXTS = [
  ...[": ", " #", '"', "'", "[[", "]]", "%%", "---", "\n---\n", "<script>", "../", "\n", "\r\n", "\\", "-->", "```"],
  ...["constructor", "__proto__", "0507", "no", "null", "1e3", "*x", "&x", "- ", "|", "{a}", "é", "😀", "\u2028", "\t"],
];

export const awkwardText = fc
  .array(one(...AWKWARD_TEXTS, "Mill", " "), { maxLength: 4 })
  .map((parts) => parts.join(""));

const comment = one("", "", "  # a note", " #: x", " ");

/** What follows a key's colon. */
export const spelledNumber = fc
  .tuple(
    one(" 5", "   12", " 0", ' "5"', " '7'", " 05", " 5.0", " +5", "\n  5", " !!int 5", "", " ~", " null"),
    comment
  )
  .map((parts) => parts.join(""));

export const spelledList = one(
  " []",
  " [a,b]",
  ' [ "a" , b ,]  # c',
  " [a,\n  b, # c\n  c]",
  "\n- a\n-   b",
  "\n  - a # c\n\n  # d\n  - 'b'",
  "\n  - a\n  -\n  - b",
  " a",
  ""
);

export const spelledText = one(
  " Onward # c",
  " 'It''s'",
  ' "a\\nb"',
  " one\n  two",
  " |\n  one\n  food: 5\n",
  " |+\n  kept\n\n",
  " >- # c\n  one\n\n  # two",
  " “curly”",
  " [[Old Mill]]",
  "\n  - - Old Mill",
  " 2022-07-01",
  ""
);

const otherValue = fc.oneof(
  spelledNumber,
  spelledList,
  spelledText,
  one("\n  food: 5\n  b: [1]", " {food: 5}", " 0507")
);
const between = one("", "", "", "\n", "# food: 5\n", "  \n");
const body = one("", "The company.", "Last week:\nfood: 5\n", "\n---\n\nfood: 5\n\n---\n", "```\n---\n```\n");

/** A note with some of these keys among others. `keys` gives each a way to spell its value. */
export function noteWith(keys: Record<string, fc.Arbitrary<string>>) {
  const spelled = (key: string) => one(key, key, key.toUpperCase(), `"${key}"`, `${key} `);
  const ours = Object.entries(keys).map(([key, value]) => fc.option(fc.tuple(spelled(key), value), { freq: 4 }));
  const others = fc.uniqueArray(fc.tuple(one("tags", "aliases", "0507", "héros", "a b"), otherValue), {
    selector: ([key]) => key,
  });
  const lines = fc.tuple(fc.tuple(...ours), others).chain(([a, b]) => {
    const all = [...a, ...b].filter(Boolean);
    return fc.shuffledSubarray(all, { minLength: all.length });
  });
  const form = fc.record({ bom: one("", "", "\uFEFF"), eol: one("\n", "\r\n"), fenced: fc.boolean(), between, body });
  return fc.tuple(lines, form).map(([pairs, { bom, eol, fenced, between, body }]) => {
    const yaml = pairs.map(([key, value]) => `${key}:${value}\n`).join(between);
    return bom + (yaml || fenced ? `---\n${yaml}---\n${body}` : body).replace(/\n/g, eol);
  });
}

/** The note with a few characters typed or deleted anywhere. */
export const mangled = (notes: fc.Arbitrary<string>) =>
  fc
    .tuple(
      notes,
      fc.array(fc.tuple(fc.nat(), fc.nat(2), one(...AWKWARD_TEXTS, ...":#[]{},?!\r ", "")), { maxLength: 3 })
    )
    .map(([note, slips]) =>
      slips.reduce((text, [where, cut, typed]) => {
        const at = where % (text.length + 1);
        return text.slice(0, at) + typed + text.slice(at + cut);
      }, note)
    );
