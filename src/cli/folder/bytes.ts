import { STRAY_BYTE } from "../../api";

const STRAY_BASE = 0xdc00;
const SEQUENCE = /[\xC2-\xDF][\x80-\xBF]|[\xE0-\xEF][\x80-\xBF]{2}|[\xF0-\xF4][\x80-\xBF]{3}|[\x80-\xFF]/g;

export function textFrom(bytes: Buffer): string {
  const text = bytes.toString();
  if (!text.includes("\uFFFD")) return text;
  return bytes.toString("latin1").replace(SEQUENCE, (sequence) => {
    const part = Buffer.from(sequence, "latin1");
    const character = part.toString();
    return part.equals(Buffer.from(character))
      ? character
      : String.fromCharCode(...Array.from(part, (byte) => STRAY_BASE + byte));
  });
}

export const bytesFrom = (text: string): Buffer =>
  Buffer.concat(
    text
      .split(STRAY_BYTE)
      .map((part, index) => (index % 2 ? Buffer.of(part.charCodeAt(0) - STRAY_BASE) : Buffer.from(part)))
  );
