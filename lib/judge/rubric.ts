// A rubric: what each check is worth, and which points are the marker's to give.

import { causeOf } from "../core/errors.ts";
import { findName, quote } from "../core/text.ts";
import { isObject, v, validate } from "../core/schema.ts";
import { readJsonFile } from "../hosts/json_file.ts";

/** Points that the marker gives: `bonus` ones are beyond the total. */
const BY_HAND = ["open", "bonus"];
const MOST_POINTS = 10_000;

/** A rubric as its file holds it: each row's points, whole or by check. */
export type RubricFile = Readonly<Record<string, number | Readonly<Record<string, number>>>>;

export interface RubricRow {
  readonly name: string;
  /** The points for each check. */
  readonly checks: Readonly<Record<string, number>>;
  readonly open: number;
  readonly bonus: number;
}

export type Rubric = readonly RubricRow[];

/** A plain number is the marker's, unless the row's name is exactly a check's id. */
function readRow(name: string, row: unknown, ids: readonly string[]): RubricRow {
  const known = [...ids, ...BY_HAND];
  const onlyPart = ids.includes(name) || /^bonus$/i.test(name) ? name : "open";
  const where = `in ${quote(name)}`;
  const parts = new Map<string, number>();
  for (const [given, points] of Object.entries(isObject(row) ? row : { [onlyPart]: row })) {
    const id = findName(known, given);
    if (!id) {
      throw new Error(`has an unknown check ${quote(given)} ${where}; use ${known.join(", ")}`);
    }
    if (parts.has(id)) throw new Error(`names ${quote(id)} twice ${where}`);
    if (typeof points !== "number" || points < 0 || points > MOST_POINTS) {
      const shown = typeof points === "string"
        ? `the text ${quote(points)}`
        : quote(JSON.stringify(points));
      throw new Error(`has ${shown} ${where}; points are a number from 0 to ${MOST_POINTS}`);
    }
    parts.set(id, points);
  }
  const { open = 0, bonus = 0, ...checks } = Object.fromEntries(parts);
  return { name, checks, open, bonus };
}

function readRows(file: unknown, ids: readonly string[]): Rubric {
  if (!isObject(file) || Object.keys(file).length === 0) {
    throw new Error(`must be an object of rows, such as {"Builds": {"build": 10}, "Style": 5}`);
  }
  const rubric = Object.entries(file).map(([name, row]) => readRow(name, row, ids));
  const counted = rubric.flatMap(({ checks }) => Object.keys(checks));
  const twice = counted.find((id, index) => counted.indexOf(id) < index);
  if (twice) throw new Error(`counts the check ${quote(twice)} twice`);
  return rubric;
}

/** A rubric for the checks with these ids. */
export function rubricSchema(ids: readonly string[]): v.GenericSchema<unknown, Rubric> {
  return v.pipe(
    v.unknown(),
    v.rawTransform(({ dataset, addIssue, NEVER }) => {
      try {
        return readRows(dataset.value, ids);
      } catch (error) {
        addIssue({ message: causeOf(error) });
        return NEVER;
      }
    }),
  );
}

/** The rubric in a file, or else the usual one. */
export function readRubric(
  path: string | undefined,
  usual: RubricFile,
  ids: readonly string[],
): Rubric {
  const schema = rubricSchema(ids);
  return path ? readJsonFile(path, "rubric", schema) : validate(usual, "the usual rubric", schema);
}
