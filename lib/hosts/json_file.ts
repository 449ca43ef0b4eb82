// Apart from files.ts, because the games use that and must not need the schema's package.

import { UserError } from "../core/errors.ts";
import { parseJson, type v } from "../core/schema.ts";
import { readFile } from "./files.ts";

/** Reads a file that a person may have written. `kind` names it in an error, as "rubric" does. */
export function readJsonFile<Value>(
  path: string,
  kind: string,
  schema: v.GenericSchema<unknown, Value>,
  limitMb: number = 1,
): Value {
  const source = `the ${kind} ${path}`;
  const bytes = readFile(path, limitMb);
  if (!bytes) throw new UserError(`cannot read ${source}: there is no such file`);
  return parseJson(new TextDecoder().decode(bytes), source, schema);
}
