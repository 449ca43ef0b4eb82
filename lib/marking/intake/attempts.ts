// The files to judge, from a student's attempts. A later one may hold only what changed.

import { posix } from "node:path";
import { causeOf } from "../../core/errors.ts";
import { quote } from "../../core/text.ts";
import type { ProjectHints } from "../../judge/build/source_tree.ts";
import { isMakefile, isReadme, type SubmittedFile } from "../../judge/file_kinds.ts";
import { isCode } from "../../judge/languages/all.ts";
import type { TreeEntry } from "../../judge/submission/entry.ts";
import { laidOver } from "../../judge/submission/overlay.ts";
import { holdsProgram, needsAny } from "../../judge/submission/partial.ts";
import { readSubmission, type Submission } from "../../judge/submission/submission.ts";
import type { Layering } from "../grading/marks.ts";

/** An attempt that adds more new sources than this to earlier work is left to a person. */
const MOST_ADDED = 10;

function isBuiltFrom({ path }: SubmittedFile): boolean {
  return isCode(path) || isMakefile(path);
}

/**
 * One attempt's files, or why they cannot be read. An archive beside sources is opened if they are
 * not the program, or it says that it is final.
 */
export async function readAttempt(
  entries: readonly TreeEntry[],
  hints: ProjectHints,
): Promise<Submission | Error> {
  const plain = await readSubmission(entries).catch((error: Error) => error);
  if (plain instanceof Error || plain.remarks.length === 0) return plain;
  const isWhole = holdsProgram(plain.files, hints);
  const isWanted = (path: string): boolean => !isWhole || /final/i.test(path);
  return await readSubmission(entries, isWanted).catch(() => plain);
}

/** The work to judge, and what may be wrong with taking it for the student's latest. */
export type JoinedWork = Submission & Layering;

/** Why earlier code may still be what runs, though `next` was meant to replace it. */
function doubtOn(next: Submission, before: Submission, number: number): string | undefined {
  const code = next.files.filter(isBuiltFrom);
  if (code.length === 0) {
    const other = next.files.find(({ path }) => !isReadme(path));
    const sign = other ? `It holds ${quote(other.path)}.` : next.remarks[0];
    return sign && `Attempt ${number} has no code that could be read. ${sign}`;
  }
  const names = new Set(before.files.map(({ path }) => posix.basename(path)));
  const added = code.filter(({ path }) => !names.has(posix.basename(path)));
  const kept = laidOver(next.files.filter((file) => !added.includes(file)), before.files);
  const stray = added.find((file, n) => n >= MOST_ADDED || !needsAny(kept, [file]));
  return stray &&
    `Attempt ${number} brings ${
      quote(stray.path)
    }, which replaces no earlier file, and may not run.`;
}

/**
 * The last of these attempts, which has this number, laid over those before it until it is a whole
 * program. Throws if it could not be read. An earlier one that could not adds no files.
 */
export function joinAttempts(
  attempts: readonly (Submission | Error)[],
  number: number,
  hints: ProjectHints,
): JoinedWork {
  const latest = attempts[attempts.length - 1];
  if (latest instanceof Error) throw latest;
  const remark = `Attempt ${number} is not a whole program, so it is laid over earlier work.`;
  return attempts.map((each): Submission =>
    each instanceof Error ? { files: [], remarks: [`The cause: ${causeOf(each)}.`] } : each
  ).reduce((before: JoinedWork, next, n): JoinedWork => {
    if (holdsProgram(next.files, hints) && !needsAny(next.files, before.files)) return next;
    const files = laidOver(next.files, before.files);
    if (files.length === next.files.length) return next;
    const work = { files, remarks: [...next.remarks, remark] };
    if (files.filter(isBuiltFrom).length === next.files.filter(isBuiltFrom).length) return work;
    const layeringDoubt = doubtOn(next, before, number - attempts.length + n + 1) ??
      before.layeringDoubt;
    return { ...work, layeringDoubt, hasNoNewCode: !next.files.some(isBuiltFrom) };
  });
}
