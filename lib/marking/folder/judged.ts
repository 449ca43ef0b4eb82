// .judged: each judgement, kept as soon as it is known, and the text of the files that it is about.
// All of it can be made again from the class's copies.

import { createHash } from "node:crypto";
import { join } from "node:path";
import { recordOf, v } from "../../core/schema.ts";
import { readFile } from "../../hosts/files.ts";
import type { Submission } from "../../judge/submission/submission.ts";
import { STORED_FINDING } from "../../report/stored_finding.ts";
import type { SourceText } from "../grading/lines.ts";
import type { MendedHashes } from "../grading/made_on.ts";
import type { ClassJudgement } from "../grading/marks.ts";
import { hashOf } from "../hash.ts";
import { type Attempt, type Enrolment, SOURCE_TEXTS } from "./class_record.ts";
import { writeOutput } from "./output.ts";

const LARGEST_MB = 256;
const LONGEST_TEXT_BYTES = 2 ** 18;

/** `key` is the `judgementKey` that it holds for. */
type StoredJudgement = { readonly key: string; readonly judgement: ClassJudgement };

const STORED: v.GenericSchema<unknown, StoredJudgement> = v.object({
  key: v.string(),
  judgement: v.object({
    findings: recordOf(STORED_FINDING),
    notes: v.optional(
      v.array(v.intersect([v.object({ id: v.string(), title: v.string() }), STORED_FINDING])),
    ),
    remarks: v.array(v.string()),
    isProvisional: v.boolean(),
    work: v.optional(v.string()),
    tests: v.optional(recordOf(v.string())),
    layeringDoubt: v.optional(v.string()),
    hasNoNewCode: v.optional(v.boolean()),
    mended: v.optional(
      v.array(v.object({ path: v.string(), before: v.optional(v.string()), after: v.string() })),
    ),
  }),
});

/** The hash of a submission's files. Decisions record it, so it must stay the same in every release. */
export function workHash({ files }: Submission): string {
  const listing = files.map(({ path, bytes }) => [path, bytes.length]);
  const hash = createHash("sha256").update(JSON.stringify(listing));
  for (const { bytes } of files) hash.update(bytes);
  return hash.digest("hex");
}

/** The attempt with this number, after those that it may have to be laid over. */
export function attemptsBehind({ attempts }: Enrolment, number: number): Attempt[] {
  const upTo = attempts.slice(0, number);
  return upTo.slice(Math.max(0, upTo.findLastIndex(({ mayBePartial }) => !mayBePartial)));
}

/** The hash of all that a judgement depends on. The rubric is not among it: points are worked out anew. */
export function judgementKey(
  judgeHash: string,
  student: Enrolment,
  attempt: number,
  mended: MendedHashes,
): string {
  const copies = attemptsBehind(student, attempt).map(({ id, copy }) => copy ?? id);
  return hashOf([judgeHash, copies, attempt, student.adapter, mended]);
}

/** A file that can be made again. One that cannot be read, or does not fit, counts as none. */
export function readCached<Value>(
  path: string,
  schema: v.GenericSchema<unknown, Value>,
): Value | undefined {
  try {
    return v.parse(schema, JSON.parse(new TextDecoder().decode(readFile(path, LARGEST_MB))));
  } catch {
    return undefined;
  }
}

export function storeJudgement(out: string, id: string, stored: StoredJudgement): void {
  writeOutput(join(out, ".judged", `${id}.json`), JSON.stringify(stored));
}

/** The last judgement of a student, cut down to these checks, if it has a finding for each. */
export function storedJudgement(
  out: string,
  id: string,
  checks: readonly { readonly id: string }[],
): StoredJudgement | undefined {
  const stored = readCached(join(out, ".judged", `${id}.json`), STORED);
  if (!stored || !checks.every(({ id }) => Object.hasOwn(stored.judgement.findings, id))) {
    return undefined;
  }
  const findings = Object.fromEntries(checks.map(({ id }) => [id, stored.judgement.findings[id]]));
  return { ...stored, judgement: { ...stored.judgement, findings } };
}

export function textsOf({ files }: Pick<Submission, "files">): SourceText[] {
  return files.filter(({ bytes }) => bytes.length <= LONGEST_TEXT_BYTES && !bytes.includes(0))
    .map(({ path, bytes }) => ({ path, text: new TextDecoder().decode(bytes) }));
}

export function sourcesPath(out: string, id: string): string {
  return join(out, ".judged", "sources", `${id}.json`);
}

export function storeSources(out: string, id: string, submission: Pick<Submission, "files">): void {
  writeOutput(sourcesPath(out, id), JSON.stringify(textsOf(submission)));
}

/** A student's files of text, as they were handed in and last judged. */
export function storedSources(out: string, id: string): readonly SourceText[] {
  return readCached(sourcesPath(out, id), SOURCE_TEXTS) ?? [];
}
