/** Reads what scripts/rulebook-notes.mjs writes. It is a thirteenth shorter than base 64. */
export function fromBase91(text: string): Uint8Array {
  const digit = (at: number): number => text.charCodeAt(at) - (text[at] < "\\" ? 35 : 36);
  const bytes = new Uint8Array(Math.floor((text.length * 13) / 16));
  for (let at = 0, filled = 0, bits = 0, count = 0; at < text.length; at += 2) {
    bits |= (digit(at) * 91 + digit(at + 1)) << count;
    for (count += 13; count >= 8; count -= 8, bits >>= 8) bytes[filled++] = bits;
  }
  return bytes;
}
