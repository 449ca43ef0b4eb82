// A decision as the marker reads and types it. Empty text means no decision.

import { UserError } from "../core/errors.ts";
import { findName, oneOf } from "../core/text.ts";
import { type Field, textOf } from "../marking/grading/fields.ts";
import { faultInExtension } from "../marking/grading/late.ts";
import type { SourceText } from "../marking/grading/lines.ts";
import type { Mark, MarkingScheme, MendedFile } from "../marking/grading/marks.ts";
import { sum } from "../marking/grading/points.ts";
import { timesIn } from "../marking/intake/site_time.ts";

/** More than this many days late is a slip of the finger. */
const MOST_DAYS = 999;
/** Well under the 1 MB that a file of decisions may have. */
const LONGEST_COMMENT = 50_000;

const WHOLE = /^\s*\d*\s*$/;
const DECIMAL = /^\s*(\d+[.,]?\d*|[.,]\d+)?\s*$/;

/** The field does not take what was typed. The message says what it takes. */
export class BadValue extends UserError {}

interface NumberRange {
  readonly most: number;
  readonly pattern: RegExp;
  /** `0 to 10` */
  readonly inWords: string;
}

function entryOf<Value>(entries: Readonly<Record<string, Value>>, name = ""): Value | undefined {
  const found = findName(Object.keys(entries), name);
  return found === undefined ? undefined : entries[found];
}

/** The numbers that a field takes, if it is one for a number. */
export function rangeOf(mark: Mark, [setting, entry]: Field): NumberRange | undefined {
  if (setting === "late-days") {
    return { most: MOST_DAYS, pattern: WHOLE, inWords: "a whole number of days, such as 0 or 2" };
  }
  const most = setting === "points"
    ? entryOf(mark.rows, entry)?.open
    : setting === "verdicts"
    ? entryOf(mark.checks, entry)?.worth
    : undefined;
  const inWords = most ? `0 to ${most}` : "no points, since it has none open. Empty it";
  return most === undefined ? undefined : { most, pattern: DECIMAL, inWords };
}

/** What a field shows. Part credit is stored as a share, and shown as points. */
export function shownText(mark: Mark, field: Field): string {
  const text = textOf(mark.written ?? {}, field);
  const worth = field[0] === "verdicts" && /^\d/.test(text) && rangeOf(mark, field)?.most;
  return worth ? String(sum([Number(text) * worth])) : text;
}

/** A file with these changes, with its line ends as a browser's text box holds them. */
export function textToMend({ path, text }: SourceText, changes: readonly MendedFile[]): string {
  return (changes.find((change) => change.path === path)?.after ?? text).replace(/\r\n?/g, "\n");
}

/** A day with no time means its last minute, and `5pm` needs no minutes. */
function dueTime(text: string, scheme: MarkingScheme): string {
  const spelled = text.replace(/(?<![\d:.])(\d\d?) ?(?=[ap]\.?m\b)/i, "$1:00 ")
    .replace(/\bnoon\b/i, "12:00");
  // A word after the date may be a time that was not understood.
  const texts = /\d$/.test(spelled) ? [spelled, `${spelled} 23:59`] : [spelled];
  const times = texts.map((each) => timesIn(each, scheme.zone ?? "UTC"))
    .find(({ length }) => length > 0) ?? [];
  const fault = times.length === 1 && faultInExtension(times[0], scheme);
  if (fault) throw new BadValue(fault);
  if (times.length === 1) return times[0];
  throw new BadValue(
    times.length > 1 && !/[a-z]{3}/i.test(text)
      ? `It could mean ${oneOf(times)}, so write the month as a word`
      : "It takes a date with its year, such as 12 Oct 2026 or 2026-10-12 17:00",
  );
}

/** What is stored for the text that was typed. */
export function storedText(mark: Mark, field: Field, typed: string, scheme: MarkingScheme): string {
  const [[setting], text] = [field, typed.trim()];
  if (text === "" || setting === "verdicts" && ["pass", "fail"].includes(text)) return text;
  if (setting === "due") return dueTime(text, scheme);
  if (text.length > LONGEST_COMMENT) throw new BadValue("It takes up to 50,000 characters");
  const range = rangeOf(mark, field);
  if (!range) return typed;
  const number = Number(text.replace(",", "."));
  const isTaken = range.pattern.test(text) && number <= range.most;
  if (!isTaken) throw new BadValue(`It takes ${range.inWords}`);
  return String(setting === "verdicts" ? number / (range.most || 1) : number);
}
