// An assignment as one JSON file for students. It has neither the model's source nor hidden tests.

import { UserError } from "../../../core/errors.ts";
import { recordOf, v } from "../../../core/schema.ts";
import { MB } from "../../../hosts/files.ts";
import { readJsonFile } from "../../../hosts/json_file.ts";
import { innerPath, LARGEST_PIN } from "../../../replay/transcript/settings.ts";
import { ASSIGNMENT_SETTINGS } from "../settings.ts";
import type { Definition } from "./definition.ts";
import { withoutHidden } from "./hidden.ts";

/** A reader drops the fields that it does not know, so each new field needs a new version. */
const VERSION = 2;
const LARGEST_MB = 64;
const NO_PACK = `is not a file that "pack" wrote; name such a file, or an assignment's folder`;
const PATH = v.pipe(v.string(), v.check((path) => innerPath(path) === path));
const BASE64 = v.pipe(
  v.string(),
  v.regex(/^[A-Za-z\d+/]*={0,2}$/),
  v.check((text) => text.length % 4 === 0),
);

const TEST = v.pipe(
  v.object({
    id: v.string(),
    inputs: v.array(v.nullable(v.string())),
    stdin: v.optional(BASE64),
    args: v.array(v.string()),
    pin: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(LARGEST_PIN)),
    files: recordOf(BASE64, PATH),
    compare: v.array(PATH),
    expectedStatus: v.optional(v.number()),
    isExact: v.boolean(),
    isHidden: v.boolean(),
    answers: v.array(
      v.object({ printed: v.string(), next: v.picklist(["ends", "waits", "asks again"]) }),
    ),
    status: v.optional(v.number()),
    written: recordOf(v.string()),
  }),
  v.check(({ inputs, answers, compare, written }) =>
    answers.length === inputs.length + 1 && compare.every((path) => Object.hasOwn(written, path))
  ),
);

const PACKED = v.message(
  v.object({
    version: v.picklist(
      [1, VERSION],
      ({ input }) => typeof input === "number" ? "needs a later Reprise" : NO_PACK,
    ),
    name: v.string(),
    settings: ASSIGNMENT_SETTINGS,
    chance: v.picklist(["none", "answers", "ending"]),
    tests: v.pipe(v.array(TEST), v.nonEmpty()),
    commands: v.optional(
      v.object({
        build: v.optional(v.string()),
        exec: v.optional(v.pipe(v.array(v.string()), v.nonEmpty())),
      }),
    ),
    provided: v.optional(
      v.array(v.object({ path: PATH, base64: BASE64, isExecutable: v.boolean() })),
    ),
  }),
  NO_PACK,
);

export function readPacked(path: string): Definition {
  const { version: _, ...definition } = readJsonFile(path, "assignment", PACKED, LARGEST_MB);
  return definition;
}

/** The bytes of a pack, which never holds a hidden test. */
export function packed(whole: Definition): Uint8Array {
  const shown = withoutHidden(whole);
  if (shown.tests.length === 0) {
    throw new UserError("every test is hidden, so there is nothing to pack");
  }
  const text = JSON.stringify({ version: VERSION, ...shown }, null, 2);
  const bytes = new TextEncoder().encode(`${text}\n`);
  if (bytes.length > LARGEST_MB * MB) {
    throw new UserError(`the pack would be over ${LARGEST_MB} MB; hide or shorten some tests`);
  }
  return bytes;
}
