// One decision at a time, as the text of a field on the desk. Empty text means no decision.

import { UserError } from "../../core/errors.ts";
import { v } from "../../core/schema.ts";
import { findName, quote } from "../../core/text.ts";
import { DECISIONS, type Decisions } from "./decisions.ts";

/** What each field takes, in words for someone at the desk. */
const TAKES = {
  "points": "a number of points",
  "verdicts": "pass, fail or a share from 0 to 1",
  "comment": "text",
  "lines": "text for a line",
  "due": "a time such as 2026-10-12 23:59",
  "late-days": "a whole number of days",
  "attempt": "the number of an attempt",
} as const;
const NUMBERS = ["points", "verdicts", "late-days", "attempt"];

/** A setting of a file of decisions, and for one that has several entries, which of them. */
export type Field = readonly [setting: keyof typeof TAKES, entry?: string];

export interface Edit {
  readonly setting: string;
  readonly entry?: string;
  /** What the field showed before. */
  readonly was: string;
  readonly text: string;
  /** The `stamp` of the mark that the page showed. Without it, the mark as it is now. */
  readonly stamp?: string;
}

/** Another tab or an editor has changed the same field since the page showed it. */
export class Conflict extends UserError {
  constructor(readonly now: string) {
    super(now === "" ? "it was cleared elsewhere" : `it was changed elsewhere, to "${now}"`);
  }
}

/** The entry of `lines` for one line. */
export function placeOf({ file, line }: { file: string; line: number }): string {
  return `${line}:${file}`;
}

export function textOf(written: Decisions, [setting, entry = ""]: Field): string {
  if (setting === "lines") {
    return (written.lines ?? []).filter((each) => placeOf(each) === entry)
      .map(({ comment }) => comment).join("\n");
  }
  if (setting !== "points" && setting !== "verdicts") return String(written[setting] ?? "");
  const entries = written[setting] ?? {};
  const name = findName(Object.keys(entries), entry);
  return name === undefined ? "" : String(entries[name]);
}

/** All else stays as it is. There is nothing if the field does not take the text. */
function withText(
  written: Decisions,
  [setting, entry = ""]: Field,
  text: string,
): Decisions | undefined {
  const isNumber = NUMBERS.includes(setting) && /^\s*(\d+|\d*[.,]\d+)\s*$/.test(text);
  const given = text.trim() === "" ? [] : [isNumber ? Number(text.replace(",", ".")) : text];
  let value: unknown = given[0];
  if (setting === "lines") {
    const [, line, file] = /^(\d+):(.*)/s.exec(entry) ?? [];
    const { here = [], others = [] } = Object.groupBy(
      written.lines ?? [],
      (each) => placeOf(each) === entry ? "here" : "others",
    );
    const place = { file, line: Number(line), code: here[0]?.code };
    const lines = given.map((comment) => ({ ...place, comment }));
    value = others.length + lines.length > 0 ? [...others, ...lines] : undefined;
  } else if (setting === "points" || setting === "verdicts") {
    const entries = new Map<string, unknown>(Object.entries(written[setting] ?? {}));
    const name = findName([...entries.keys()], entry) ?? entry;
    if (given.length > 0) entries.set(name, value);
    else entries.delete(name);
    value = entries.size > 0 ? Object.fromEntries(entries) : undefined;
  }
  const { success, output } = v.safeParse(DECISIONS, { ...written, [setting]: value });
  return success ? output : undefined;
}

/** The decisions after an edit. They are the very same object if it changes nothing. */
export function edited(written: Decisions, { setting, entry, was, text }: Edit): Decisions {
  if (!Object.hasOwn(TAKES, setting)) throw new UserError(`there is no field ${quote(setting)}`);
  const field: Field = [setting as Field[0], entry];
  const after = withText(written, field, text);
  if (!after) throw new UserError(`it takes ${TAKES[field[0]]}, not ${quote(text)}`);
  const now = textOf(written, field);
  if (now === textOf(after, field)) return written;
  const shown = withText(written, field, was);
  if (now !== was && now !== (shown && textOf(shown, field))) throw new Conflict(now);
  // A new extension takes the place of days that were counted without it.
  return setting === "due" && after.due ? { ...after, "late-days": undefined } : after;
}
