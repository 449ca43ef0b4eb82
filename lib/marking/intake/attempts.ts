// The files to judge, from a student's attempts. A later one may hold only what changed.

import type { ProjectHints } from "../../judge/build/source_tree.ts";
import type { TreeEntry } from "../../judge/submission/entry.ts";
import { laidOver } from "../../judge/submission/overlay.ts";
import { holdsProgram, needsAny } from "../../judge/submission/partial.ts";
import { readSubmission, type Submission } from "../../judge/submission/submission.ts";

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

/**
 * The last of these attempts, which has this number, laid over those before it until it is a whole
 * program. Throws if it could not be read. An earlier one that could not adds nothing.
 */
export function joinAttempts(
  attempts: readonly (Submission | Error)[],
  number: number,
  hints: ProjectHints,
): Submission {
  const latest = attempts[attempts.length - 1];
  if (latest instanceof Error) throw latest;
  const remark = `Attempt ${number} is not a whole program, so it is laid over earlier work.`;
  return attempts.filter((each): each is Submission => !(each instanceof Error)).reduce(
    (before, next) => {
      if (holdsProgram(next.files, hints) && !needsAny(next.files, before.files)) return next;
      const files = laidOver(next.files, before.files);
      return files.length === next.files.length
        ? next
        : { files, remarks: [...next.remarks, remark] };
    },
  );
}
