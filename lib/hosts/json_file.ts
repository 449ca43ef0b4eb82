// Apart from files.ts, because the games use that and must not need the schema's package.

import { UserError } from "../core/errors.ts";
import { utf16Label } from "../core/lines.ts";
import { parseJson, type v } from "../core/schema.ts";
import { quote } from "../core/text.ts";
import { readFile } from "./files.ts";

/** A text in JSON, with its colon if it is a name, or else a brace. */
const TOKENS = /("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|[{}]/g;

/** Reads a file that a person may have saved. `kind` names it in an error, as "rubric" does. */
export function readTextFile(
  path: string,
  kind: string,
  limitMb: number,
): { text: string; hasBom: boolean } {
  const bytes = readFile(path, limitMb);
  if (!bytes) throw new UserError(`cannot read the ${kind} ${path}: there is no such file`);
  const text = new TextDecoder(utf16Label(bytes), { ignoreBOM: true }).decode(bytes);
  return { text: text.replace(/^\ufeff/, ""), hasBom: text.startsWith("\ufeff") };
}

/** A name that one object has twice. `JSON.parse` drops the first in silence. */
function repeatedName(json: string): string | undefined {
  const open: Set<string>[] = [];
  for (const [token, text, colon] of json.matchAll(TOKENS)) {
    if (token === "{") open.push(new Set());
    else if (token === "}") open.pop();
    else if (colon) {
      const name = JSON.parse(text);
      if (open.at(-1)!.has(name)) return name;
      open.at(-1)!.add(name);
    }
  }
  return undefined;
}

export function readJsonFile<Value>(
  path: string,
  kind: string,
  schema: v.GenericSchema<unknown, Value>,
  limitMb: number = 1,
): Value {
  const source = `the ${kind} ${path}`;
  const { text } = readTextFile(path, kind, limitMb);
  if (text.includes("\0")) throw new UserError(`${source} is not text in UTF-8; save it as that`);
  const value = parseJson(text, source, schema);
  const repeated = repeatedName(text);
  if (repeated !== undefined) throw new UserError(`${source} names ${quote(repeated)} twice`);
  return value;
}
