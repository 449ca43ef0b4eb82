// .judged: each judgement, kept as soon as it is known, and the text of the files that it is about.
// A later run judges only what changed, and `review` and `grades` need no download.

import { createHash } from "node:crypto";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { readFile } from "../../hosts/files.ts";
import type { Submission } from "../../judge/submission/submission.ts";
import type { Judgement } from "../../judge/judgement.ts";
import { writeOutput } from "./output.ts";

const LARGEST_MB = 256;
const LONGEST_TEXT_BYTES = 2 ** 18;

export interface SourceText {
  readonly path: string;
  readonly text: string;
}

export interface StoredJudgement {
  /** The `judgementKey` that it holds for. */
  readonly key: string;
  readonly judgement: Judgement;
}

/** Stands for the files of a submission. */
export function workOf({ files }: Submission): string {
  const listing = files.map(({ path, bytes }) => [path, bytes.length]);
  const hash = createHash("sha256").update(JSON.stringify(listing));
  for (const { bytes } of files) hash.update(bytes);
  return hash.digest("hex");
}

/** Stands for all that a judgement depends on. The rubric is not among it: points are worked out anew. */
export function judgementKey(submission: Submission, method: unknown): string {
  const { files, remarks, adapter } = submission;
  const modes = files.map(({ isExecutable }) => isExecutable);
  return createHash("sha256")
    .update(JSON.stringify([method, adapter, remarks, modes, workOf(submission)]))
    .digest("hex");
}

/** What cannot be read is simply made again. */
export function readStored<Value>(path: string): Value | undefined {
  try {
    return JSON.parse(new TextDecoder().decode(readFile(path, LARGEST_MB)));
  } catch {
    return undefined;
  }
}

export function storeJudgement(out: string, folder: string, stored: StoredJudgement): void {
  writeOutput(join(out, ".judged", `${folder}.json`), JSON.stringify(stored));
}

/** Drops a judgement that no longer holds, so that no grade is made from it. */
export function forgetJudgement(out: string, folder: string): void {
  rmSync(join(out, ".judged", `${folder}.json`), { force: true });
}

/** The last judgement of a student, if it has a finding for each of these checks. */
export function storedJudgement(
  out: string,
  folder: string,
  checks: readonly { readonly id: string }[],
): StoredJudgement | undefined {
  const stored = readStored<StoredJudgement>(join(out, ".judged", `${folder}.json`));
  return checks.every(({ id }) => stored?.judgement?.findings?.[id]) ? stored : undefined;
}

export function textsOf({ files }: Submission): SourceText[] {
  return files.filter(({ bytes }) => bytes.length <= LONGEST_TEXT_BYTES && !bytes.includes(0))
    .map(({ path, bytes }) => ({ path, text: new TextDecoder().decode(bytes) }));
}

export function storeSources(out: string, folder: string, submission: Submission): void {
  writeOutput(
    join(out, ".judged", "sources", `${folder}.json`),
    JSON.stringify(textsOf(submission)),
  );
}

/** A student's files of text, as they were last judged. */
export function storedSources(out: string, folder: string): SourceText[] {
  return readStored(join(out, ".judged", "sources", `${folder}.json`)) ?? [];
}
