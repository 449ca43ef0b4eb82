// The one module that checks JSON against a schema. A schema's messages follow the file's name.

import * as v from "npm:valibot@1.6.0";
import { causeOf, UserError } from "./errors.ts";
import { printable, quote } from "./text.ts";

export { v };

/** One name of a JSON object. */
export interface Setting<Schema extends v.GenericSchema = v.GenericSchema> {
  readonly schema: Schema;
  /** What the value must be, in words that follow "must be". */
  readonly expects: string;
  readonly example: unknown;
}

export type Settings = Readonly<Record<string, Setting>>;

/** An object that has any of these settings. */
export type ValuesOf<Table extends Settings> = {
  readonly [Name in keyof Table]?: v.InferOutput<Table[Name]["schema"]>;
};

/** Valibot's objects let an array pass. */
export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** An object with any names. Valibot's own record drops some, such as "constructor", in silence. */
export function recordOf<Value>(
  value: v.GenericSchema<unknown, Value>,
  name: v.GenericSchema<string> = v.string(),
): v.GenericSchema<unknown, Record<string, Value>> {
  return v.pipe(
    v.custom<Record<string, unknown>>(isObject),
    v.transform((object) => new Map(Object.entries(object))),
    v.map(name, value),
    v.transform((entries) => Object.fromEntries(entries)),
  );
}

/** An object that holds only one setting's example, as JSON. */
export function exampleOf<Table extends Settings>(
  settings: Table,
  name: keyof Table & string,
): string {
  return JSON.stringify({ [name]: settings[name].example });
}

/** An object of optional settings. An error names the setting, and shows a right one. */
export function settingsSchema<Table extends Settings>(
  settings: Table,
): v.GenericSchema<unknown, ValuesOf<Table>> {
  const names = Object.keys(settings);
  const entries = Object.entries(settings).map(([name, { schema, expects }]) => {
    const wrong = ({ received }: v.BaseIssue<unknown>): string =>
      `has a wrong "${name}": it must be ${expects}, as in ${exampleOf(settings, name)}` +
      (/^["\d-]/.test(received) ? `; ${printable(received.slice(0, 60))} does not fit` : "");
    return [name, v.optional(v.message(schema, wrong))];
  });
  const unknown = ({ input }: v.BaseIssue<unknown>): string =>
    `has an unknown setting ${quote(String(input))}; the settings are ${names.join(", ")}`;
  return v.pipe(
    v.custom(
      isObject,
      `must be an object, such as ${names[0] ? exampleOf(settings, names[0]) : "{}"}`,
    ),
    v.strictObject(Object.fromEntries(entries), unknown),
  ) as v.GenericSchema<unknown, ValuesOf<Table>>;
}

/** `source` names the value in an error, as in "the rubric a.json". */
export function validate<Value>(
  value: unknown,
  source: string,
  schema: v.GenericSchema<unknown, Value>,
): Value {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  throw new UserError(`${source} ${result.issues[0].message}`);
}

export function parseJson<Value>(
  text: string,
  source: string,
  schema: v.GenericSchema<unknown, Value>,
): Value {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    const [, line] = /\(line (\d+) column \d+\)$/.exec(causeOf(error)) ?? [];
    const advice = "check the commas, the brackets, and that each text has straight double quotes";
    throw new UserError(
      `${source} is not JSON: ${line ? `at line ${line}, ${advice}` : printable(causeOf(error))}`,
    );
  }
  return validate(value, source, schema);
}
