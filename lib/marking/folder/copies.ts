// attempts/: the class's own copy of each attempt, so that it needs no download twice.

import { join } from "node:path";
import { causeOf } from "../../core/errors.ts";
import { parseJson, v } from "../../core/schema.ts";
import { readFile } from "../../hosts/files.ts";
import { MOST_MB, type Submission } from "../../judge/submission/submission.ts";
import { hashOf } from "../hash.ts";
import { writeOutput } from "./output.ts";

const COPY = v.object({
  version: v.literal(1),
  files: v.array(v.object({ path: v.string(), isExecutable: v.boolean(), base64: v.string() })),
  remarks: v.array(v.string()),
  /** Why the attempt could not be read, if it could not. */
  fault: v.optional(v.string()),
});

function pathOf(out: string, name: string): string {
  return join(out, "attempts", `${name}.json`);
}

/** Gives the copy's name, which is the hash of all that it holds. */
export function storeCopy(out: string, work: Submission | Error): string {
  const { files = [], remarks = [] } = work instanceof Error ? {} : work;
  const copy = {
    version: 1,
    files: files.map(({ bytes, ...file }) => ({ ...file, base64: bytes.toBase64() })),
    remarks,
    fault: work instanceof Error ? causeOf(work) : undefined,
  };
  const name = hashOf(copy, 20);
  writeOutput(pathOf(out, name), JSON.stringify(copy));
  return name;
}

/** The work, or why it could not be read when it came. Throws if the class has no sound copy. */
export function readCopy(out: string, name?: string): Submission | Error {
  const bytes = name && readFile(pathOf(out, name), 2 * MOST_MB);
  if (!bytes) throw new Error("the class has no copy of it; mark the download that holds it again");
  const { files, remarks, fault } = parseJson(new TextDecoder().decode(bytes), "its copy", COPY);
  if (fault !== undefined) return new Error(fault);
  return {
    files: files.map(({ base64, ...file }) => ({ ...file, bytes: Uint8Array.fromBase64(base64) })),
    remarks,
  };
}
