// What each decision was made on. When that changes, the decision is kept, and waits to be confirmed.

import { sha256 } from "../../hosts/sha256.ts";
import { count, findName } from "../../core/text.ts";
import type { Judgement } from "../../judge/judgement.ts";
import type { Rubric } from "../../judge/rubric.ts";
import type { Verdict } from "../../report/result.ts";
import { hashOf } from "../hash.ts";
import type { Decisions } from "./decisions.ts";
import { pointsFor } from "./points.ts";

const DIGITS = 8;

/** What a marker sees of one student before deciding anything. */
export interface Facts {
  /** The hash of the files that were handed in. */
  readonly work?: string;
  /** By check: its verdict once the class's questions are answered, and the hash of its test. */
  readonly checks: ReadonlyMap<string, readonly [Verdict, string?]>;
  readonly rubric: Rubric;
  /** The id of each attempt. */
  readonly attempts: readonly string[];
  /** The class's due time, and the site's for this student, or its word that they met theirs. */
  readonly dues: readonly (string | undefined)[];
}

/** By each decision's key: the hashes of its value, of the work, and of the rest that it rests on. */
export type MadeOn = Readonly<Record<string, string>>;

/** The hash of each of the marker's mended files, by its path. */
export type MendedHashes = Readonly<Record<string, string>>;

/** One entry of a student's decisions, or one mended file. */
export interface Decision {
  readonly key: string;
  /** What it would record if it were made now. There is none if it names no row or check. */
  readonly record?: string;
  /** Starts a sentence that "before ..." ends. */
  readonly what: string;
  /** Ends that sentence, if the work is still the same. */
  readonly change?: string;
}

export function decisionsIn(written: Decisions, mended: MendedHashes, facts: Facts): Decision[] {
  const { work, checks, rubric, attempts, dues } = facts;
  const { points = {}, verdicts = {}, comment, lines = [], attempt, "late-days": days } = written;
  const record = (value: unknown, rest?: unknown, on: unknown = work): string =>
    [value, on, rest].map((part) => hashOf(part, DIGITS)).join(":");
  const overruled = new Set(Object.keys(verdicts).map((id) => id.toLowerCase()));
  const all: Decision[] = [];
  const add = (key: string, record: string | undefined, what: string, change?: string): number =>
    all.push({ key, record, what, change });

  for (const [name, given] of Object.entries(points)) {
    const found = findName(rubric.map(({ name }) => name), name);
    const row = rubric.find(({ name }) => name === found);
    const unread = Object.entries(row?.checks ?? {})
      .filter(([id, worth]) =>
        worth > 0 && checks.get(id)?.[0] === "unread" && !overruled.has(id.toLowerCase())
      ).map(([id, worth]) => [id, worth, checks.get(id)]).sort();
    const made = row && record(given, [row.open, row.bonus, unread]);
    const what = `You gave ${count(given, "point")} for ${found}`;
    add(`points/${found ?? name}`, made, what, "what that row leaves open changed");
  }
  for (const [name, verdict] of Object.entries(verdicts)) {
    const id = findName([...checks.keys()], name);
    const made = id && record(verdict, checks.get(id));
    add(`verdicts/${id ?? name}`, made, `You overruled ${id}`, "its test or its verdict changed");
  }
  if (comment) add("comment", record(comment), "You commented");
  for (const { file, line, code, comment } of lines) {
    const key = `lines/${hashOf([file, code ?? line, comment], DIGITS)}`;
    add(key, record(comment), `You commented on a line of ${file}`);
  }
  if (days !== undefined) {
    const made = record(days, [attempts[(attempt ?? attempts.length) - 1], dues], "");
    add("late-days", made, "You gave the days late", "the attempt or its due time changed");
  }
  if (attempt !== undefined) {
    add(
      "attempt",
      record(attempt, attempts, ""),
      `You chose attempt ${attempt}`,
      "the attempts changed",
    );
  }
  for (const [path, hash] of Object.entries(mended)) {
    add(`mended/${path}`, record(hash), `You mended ${path}`);
  }
  return all;
}

/** What is recorded of a decision, preferring a record that still holds. One for another value is none. */
export function recordOf(
  { key, record }: Decision,
  ...sources: (MadeOn | undefined)[]
): string | undefined {
  const records = sources.map((source) => source?.[key])
    .filter((each) => each?.slice(0, DIGITS) === record?.slice(0, DIGITS));
  return records.find((each) => each === record) ?? records.at(0);
}

/** The record of a decision that was made on something else, which nothing will match. */
export function onOtherWork(record: string): string {
  return `${record.slice(0, DIGITS)}:?:?`;
}

/** The records that no longer hold. */
export function outdatedOf(
  decisions: readonly Decision[],
  ...sources: (MadeOn | undefined)[]
): MadeOn {
  return Object.fromEntries(decisions.flatMap((decision) => {
    const old = recordOf(decision, ...sources);
    return old && old !== decision.record ? [[decision.key, old]] : [];
  }));
}

/** A sentence for each decision that has an outdated record. */
export function unconfirmed(decisions: readonly Decision[], outdated: MadeOn): string[] {
  const sentences = decisions.flatMap(({ key, record, what, change }) => {
    if (!record || !outdated[key]) return [];
    const [then, now] = [outdated[key], record].map((each) => each.split(":")[1]);
    if (then === "?") return `${what} before the work or its verdicts changed.`;
    return `${what} before ${then === now ? change : "the work changed"}.`;
  });
  return [...new Set(sentences)];
}

/** As `"submission"` in a file of decisions, it confirms them all as they stand. */
export function confirmationOf(decisions: readonly Decision[]): string {
  const grounds = decisions.map(({ key, record }) => [key, record?.slice(DIGITS)]).sort();
  // The letter keeps a person from writing it as a number.
  return `k${hashOf(grounds, 7)}`;
}

/** What version 1.0.0 wrote as `"submission"`: one stamp for all of a student's decisions. */
export function firstVersionStamp(machine: Judgement, rubric: Rubric, passedOver: number): string {
  const unread = Object.keys(machine.findings)
    .filter((id) => machine.findings[id].verdict === "unread");
  const open = rubric.map((row) => [row.name, pointsFor([row], machine).open] as const)
    .filter(([, points]) => points > 0).sort();
  const text = JSON.stringify([machine.work, unread, open, passedOver]);
  return `s${sha256(text).slice(0, 7)}`;
}
