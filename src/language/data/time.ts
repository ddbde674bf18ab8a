import { counted } from "../../common/wording";

export const SECONDS = { minute: 60, hour: 3600, day: 86_400, week: 604_800 } as const;

/** A clock reading, in seconds from the start of day 1. */
export const secondsAt = (day: number, hours: number): number =>
  (day - 1) * SECONDS.day + Math.round(hours * SECONDS.hour);
export const dayAt = (seconds: number): number => Math.floor(seconds / SECONDS.day) + 1;
export const hoursAt = (seconds: number): number => (seconds % SECONDS.day) / SECONDS.hour;

/**
 * Hours since midnight, from `06:30`, `6:30 pm`, `18.30`, `18h30` or `6.5`. A time such as `6.25` or `18.3` may be
 * minutes or a fraction of an hour, so it is not read.
 */
export function readTime(text: string): number | undefined {
  const clock = text.replace(/^(\d{1,2})(?:h|\.(?!25$))([0-5]\d)(?!\d)/i, "$1:$2");
  const match = /^(\d{1,2}(?:\.(?:0|5|75))?)(?::([0-5]\d)(?::([0-5]\d))?)?\s*(?:([ap])\.?m\.?)?$/i.exec(clock);
  if (!match) return undefined;
  const [, hour, minutes = "0", seconds = "0", half] = match;
  const whole = half ? (Number(hour) % 12) + (half.toLowerCase() === "p" ? 12 : 0) : Number(hour);
  const hours = (whole * SECONDS.hour + Number(minutes) * 60 + Number(seconds)) / SECONDS.hour;
  return hours < 24 ? hours : undefined;
}

export function timeText(hours: number): string {
  const seconds = Math.round(hours * SECONDS.hour);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, ...(seconds % 60 ? [seconds % 60] : [])];
  return parts.map((part) => String(part).padStart(2, "0")).join(":");
}

/** "2 days 6 hours": the two largest units. */
export function durationText(seconds: number): string {
  const counts = [
    [Math.floor(seconds / SECONDS.day), "day"],
    [Math.floor(seconds / SECONDS.hour) % 24, "hour"],
    [Math.ceil(seconds / SECONDS.minute) % 60, "minute"],
  ] as const;
  const parts = counts.filter(([count]) => count > 0).map(([count, unit]) => counted(count, unit));
  return parts.slice(0, 2).join(" ") || "under a minute";
}
