// The files to judge, from a student's attempts. A later one may hold only what changed.

import type { ProjectHints } from "../../judge/languages/language.ts";
import type { TreeEntry } from "../../judge/submission/entry.ts";
import { laidOver } from "../../judge/submission/overlay.ts";
import { holdsProgram, needsAny } from "../../judge/submission/partial.ts";
import { readSubmission, type Submission } from "../../judge/submission/submission.ts";

/** An archive beside sources is opened if they are not the program, or it says that it is final. */
async function readOne(entries: readonly TreeEntry[], hints: ProjectHints): Promise<Submission> {
  const plain = await readSubmission(entries);
  if (plain.remarks.length === 0) return plain;
  const isWhole = holdsProgram(plain.files, hints);
  return await readSubmission(entries, (path) => !isWhole || /final/i.test(path)).catch(() =>
    plain
  );
}

/** The last of these attempts, laid over those before it until it is a whole program. */
export async function readAttempts(
  attempts: readonly { readonly entries: readonly TreeEntry[] }[],
  hints: ProjectHints,
): Promise<Submission> {
  const latest = await readOne(attempts.at(-1)!.entries, hints);
  // Most often there is no earlier one. One that cannot be read adds nothing.
  const before = attempts.length > 1 &&
    await readAttempts(attempts.slice(0, -1), hints).catch(() => undefined);
  if (!before || before.files.length === 0) return latest;
  if (holdsProgram(latest.files, hints) && !needsAny(latest.files, before.files)) return latest;
  const files = laidOver(latest.files, before.files);
  if (files.length === latest.files.length) return latest;
  const remark =
    `Attempt ${attempts.length} is not a whole program, so it is laid over earlier work.`;
  return { files, remarks: [...latest.remarks, remark] };
}
