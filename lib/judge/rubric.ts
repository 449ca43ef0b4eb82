// A rubric: what each check is worth, and which points are the marker's to give.

import { findName, quote } from "../core/text.ts";
import { isObject, recordOf, v, validate } from "../core/schema.ts";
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

/** One row, whose name is in each of its errors. A plain number is the marker's, unless the name is exactly a check's id. */
function rowSchema(name: string, ids: readonly string[]): v.GenericSchema<unknown, RubricRow> {
  const known = [...ids, ...BY_HAND];
  const part = v.pipe(
    v.string(),
    v.transform((id) => findName(known, id) ?? id),
    v.check(
      (id) => known.includes(id),
      ({ input }) =>
        `has an unknown check ${quote(input)} in ${quote(name)}; use ${known.join(", ")}`,
    ),
  );
  const points = v.message(
    v.pipe(v.number(), v.minValue(0), v.maxValue(MOST_POINTS)),
    ({ input }) =>
      `has ${
        typeof input === "string" ? `the text ${quote(input)}` : quote(JSON.stringify(input))
      }` +
      ` in ${quote(name)}; points are a number from 0 to ${MOST_POINTS}`,
  );
  const onlyPart = ids.includes(name) || /^bonus$/i.test(name) ? name : "open";
  const twice = (row: object): string | undefined =>
    repeated(Object.keys(row).map((id) => findName(known, id) ?? id));
  return v.pipe(
    v.pipe(
      v.unknown(),
      v.transform((row): object => isObject(row) ? row : { [onlyPart]: row }),
      v.check(
        (row) => !twice(row),
        ({ input }) => `names ${quote(twice(input)!)} twice in ${quote(name)}`,
      ),
      v.transform((row): unknown => row),
    ),
    recordOf<number>(points, part),
    v.transform(({ open = 0, bonus = 0, ...checks }) => ({ name, checks, open, bonus })),
  );
}

function repeated(names: readonly string[]): string | undefined {
  return names.find((name, index) => names.indexOf(name) < index);
}

function countedTwice(rubric: Rubric): string | undefined {
  return repeated(rubric.flatMap(({ checks }) => Object.keys(checks)));
}

/** A rubric for the checks with these ids. */
export function rubricSchema(ids: readonly string[]): v.GenericSchema<unknown, Rubric> {
  return v.pipe(
    v.custom<Record<string, unknown>>(
      (file) => isObject(file) && Object.keys(file).length > 0,
      `must be an object of rows, such as {"Builds": {"build": 10}, "Style": 5}`,
    ),
    v.transform((file): unknown[] => Object.entries(file)),
    v.array(v.lazy((entry) => {
      const [name] = entry as [string, unknown];
      return v.pipe(v.tuple([v.string(), rowSchema(name, ids)]), v.transform(([, row]) => row));
    })),
    v.check(
      (rubric) => !countedTwice(rubric),
      ({ input }) => `counts the check ${quote(countedTwice(input)!)} twice`,
    ),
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
