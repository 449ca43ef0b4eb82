// One decision at a time, as the text of a field on the desk. Empty text means no decision.

import type { ClassDecisions, Decisions } from "../marking/grading/decisions.ts";
import { findName } from "../core/text.ts";

type Written = Decisions & ClassDecisions;

/** A setting of a file of decisions, and for one that has several entries, which of them. */
export type Field = readonly [setting: keyof Written, entry?: string];

/** The text for a phrase that means no outcome. Outcomes are in lower case. */
export const NO_OUTCOME = "None of these";
const NUMBERS = ["points", "late-days", "attempt"];

/** The entry of `lines` for one line. */
export function placeOf({ file, line }: { file: string; line: number }): string {
  return `${line}:${file}`;
}

export function textOf(written: Written, [setting, entry]: Field): string {
  if (setting === "lines") {
    return (written.lines ?? []).filter((each) => placeOf(each) === entry)
      .map(({ comment }) => comment).join("\n");
  }
  let value: unknown = written[setting];
  if (entry !== undefined) {
    const entries = new Map(Object.entries(value ?? {}));
    value = entries.get(findName([...entries.keys()], entry) ?? entry);
  }
  return value === null ? NO_OUTCOME : String(value ?? "");
}

function valueOf(setting: keyof Written, text: string): unknown {
  if (NUMBERS.includes(setting) && /^\s*(\d+|\d*[.,]\d+)\s*$/.test(text)) {
    return Number(text.replace(",", "."));
  }
  return setting === "phrases" && text === NO_OUTCOME ? null : text;
}

/** All else stays as it is. The result has yet to be checked against the file's schema. */
export function withText(written: Written, [setting, entry]: Field, text: string): object {
  const given = text.trim() === "" ? [] : [valueOf(setting, text)];
  let value = given[0];
  if (setting === "lines") {
    const [, line, file] = /^(\d+):(.*)/s.exec(entry ?? "") ?? [];
    value = [
      ...(written.lines ?? []).filter((each) => placeOf(each) !== entry),
      ...given.map((comment) => ({ file, line: Number(line), comment })),
    ];
  } else if (entry !== undefined) {
    const entries = new Map<string, unknown>(Object.entries(written[setting] ?? {}));
    const name = findName([...entries.keys()], entry) ?? entry;
    if (given.length > 0) entries.set(name, value);
    else entries.delete(name);
    value = Object.fromEntries(entries);
  }
  const { [setting]: _, ...rest } = written;
  const isEmpty = value === undefined || entry !== undefined && Object.keys(value!).length === 0;
  return isEmpty ? rest : { ...rest, [setting]: value };
}
