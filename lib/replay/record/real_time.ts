// A pin fixes the clock, but not the times of the files that a program makes, and it does not reach
// every program. Runs within one minute then look alike, and a replay in the next one would fail.

import { WILDCARD } from "../compare/wildcard.ts";

const MS_PER_MINUTE = 60_000;
const FRACTION = String.raw`(?:[.,]\d+)?`;

/** The ways in which a date is commonly written, as patterns. Programs run in UTC. */
function datePatterns(moment: Date): string[] {
  const [year, month, day] = moment.toISOString().split(/[-T]/);
  const [short, long] = (["short", "long"] as const)
    .map((month) => moment.toLocaleString("en", { month, timeZone: "UTC" }));
  const weekday = moment.toLocaleString("en", { weekday: "short", timeZone: "UTC" });
  const [name, number] = [`(?:${long}|${short})`, `0?${Number(day)}`];
  const someYear = `(?:${year}|${year.slice(2)})`;
  return [
    `${year}[-/.]?${month}[-/.]?${day}`,
    `(?:${month}[-/.]${day}|${day}[-/.]${month})[-/.]${someYear}`,
    `(?:${weekday}[a-z]*,? +)?(?:${name} +${number}|${number}[ -]${name})(?:[, -]+${year})?`,
  ];
}

/** Gives a function that puts a wildcard for each date and time in this span, unless it was typed. */
export function realTimeMask(
  fromMs: number,
  toMs: number,
  typed: string,
): (text: string) => string {
  const [dates, times] = [new Set<string>(), new Set<string>()];
  for (let minute = Math.floor(fromMs / MS_PER_MINUTE); minute * MS_PER_MINUTE <= toMs; minute++) {
    const moment = new Date(minute * MS_PER_MINUTE);
    for (const pattern of datePatterns(moment)) dates.add(pattern);
    times.add(moment.toISOString().slice(11, 16));
  }
  const time = `(?:${[...times].join("|")})(?::\\d\\d${FRACTION})?`;
  const year = new Date(toMs).getUTCFullYear();
  const dated = `(?:${[...dates].join("|")})(?:[ T_,]+${time}(?:(?: UTC)? ${year})?)?`;
  const pattern = new RegExp(
    `(?<![\\d:])(?:${dated}|${time}|(\\d{10})\\d*${FRACTION})(?!\\d)`,
    "g",
  );
  const isInSpan = (seconds: number): boolean =>
    seconds > fromMs / 1000 - 1 && seconds <= toMs / 1000;
  return (text) =>
    text.replace(
      pattern,
      (found, seconds?: string) =>
        typed.includes(found) || (seconds && !isInSpan(Number(seconds))) ? found : WILDCARD,
    );
}
