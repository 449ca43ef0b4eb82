// Times as course sites and spreadsheets write them. One that can be read two ways is not read.

import { clockTime, parseTime } from "../grading/late.ts";

const LANGUAGES = ["en", "fr", "de", "es", "it", "pt", "nl"];
/** The date, then the clock. D2L's has no colon, as in `803 PM`. */
const TIME = new RegExp(
  /^(?<date>.*\d.*?)[ T]+(?<hour>\d\d?)(?:[:_.h]|(?=\d\d ?([ap]|$)))(?<minute>\d\d)/.source +
    /(?::\d\d(?:[.,]\d+)?)? ?(?:(?<half>[ap])\.? ?m\.?)? ?(?<offset>Z|UTC|GMT|[+-][01]\d:?[0-5]\d)?$/
      .source,
  "i",
);
const LONGEST = 80;

/** Each language's twelve names, in order. */
const MONTHS = LANGUAGES.flatMap((language) => {
  const { format } = new Intl.DateTimeFormat(language, { month: "long" });
  return Array.from({ length: 12 }, (_, month) => format(new Date(2000, month, 15)).toLowerCase());
});

/** The months that a word is the name of, or the start of the name. */
function monthsCalled(word: string): number[] {
  return MONTHS.flatMap((name, at) => name.startsWith(word.toLowerCase()) ? at % 12 + 1 : []);
}

/** Each year, month and day that a date may mean. */
function readings(date: string): (string | number)[][] {
  const numbers = date.match(/\d+/g) ?? [];
  const [a, b, c] = numbers;
  if (numbers.length === 3) return [[a!, b, c], [c, a!, b], [c, b, a!]];
  // A weekday comes first, and may look like a month.
  const months = date.match(/\p{L}{3,}/gu)?.map(monthsCalled).findLast(({ length }) => length > 0);
  if (numbers.length !== 2) return [];
  return (months ?? []).flatMap((month) => [[b, month, a!], [a!, month, b]]);
}

/**
 * Each time that a text may mean. A text that is no time has none. One with an offset from UTC
 * keeps it, unless there is a `zone` to give it in.
 */
export function timesIn(text: string, zone?: string): string[] {
  const found = text.length <= LONGEST && TIME.exec(text.trim().replace(/\s+/g, " "));
  if (!found) return [];
  const { date, hour, minute, half, offset } = found.groups!;
  if (half && Number(hour) > 12) return [];
  const hours = half ? Number(hour) % 12 + (/p/i.test(half) ? 12 : 0) : hour;
  const times = readings(date).flatMap((parts) => {
    const [year, month, day] = parts.map((part) => String(part).padStart(2, "0"));
    const isYear = String(parts[0]).length > 1;
    const time = isYear &&
      parseTime(`${year.padStart(4, "20")}-${month}-${day} ${hours}:${minute}`);
    if (!time || !offset) return time || [];
    const exact = time + offset.replace(/^[a-z]+$|^-00:?00$/i, "+0000").replace(/:?(\d\d)$/, ":$1");
    return zone ? clockTime(exact, zone) : exact;
  });
  return [...new Set(times)];
}
