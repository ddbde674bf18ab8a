/** A letter of a script that puts spaces between words, or a digit. */
const IN_WORD = /[\p{Lu}\p{Ll}\p{N}]/u;

const splitsWord = (text: string, at: number): boolean =>
  IN_WORD.test(text.charAt(at - 1)) && IN_WORD.test(text.charAt(at));

/** A phrase may be followed by the "s" of a plural or a possessive. */
const mayEndAt = (text: string, at: number): boolean =>
  !splitsWord(text, at) || (text[at] === "s" && !splitsWord(text, at + 1));

/** Makes a function that replaces these phrases where they stand as whole words, trying the longest first. */
export function phraseReplacer<T>(
  phrases: ReadonlyMap<string, T>,
  replacement: (meaning: T, phrase: string, before: string, after: string) => string
): (text: string) => string {
  const lengths = [...new Set(Array.from(phrases.keys(), ({ length }) => length))]
    .filter(Boolean)
    .sort((a, b) => b - a);
  return (text) => {
    let result = "";
    for (let at = 0; at < text.length; ) {
      const fits = (length: number): boolean =>
        at + length <= text.length && phrases.has(text.slice(at, at + length)) && mayEndAt(text, at + length);
      const length = splitsWord(text, at) ? undefined : lengths.find(fits);
      const next = text.slice(at, (at += length ?? 1));
      result += length ? replacement(phrases.get(next) as T, next, result, text.slice(at)) : next;
    }
    return result;
  };
}
