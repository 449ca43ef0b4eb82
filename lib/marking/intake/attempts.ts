// The files to judge, from a student's attempts. A later one may hold only what changed.

import { causeOf } from "../../core/errors.ts";
import { quote } from "../../core/text.ts";
import { asPlainUtf8, sameBytes, toByteString } from "../../hosts/encoding.ts";
import type { Assignment } from "../../judge/assignment.ts";
import {
  isOtherProgram,
  type ProjectHints,
  readSourceTree,
} from "../../judge/build/source_tree.ts";
import {
  isMakefile,
  isReadme,
  pathSays,
  stemOf,
  type SubmittedFile,
} from "../../judge/file_kinds.ts";
import { isCode } from "../../judge/languages/all.ts";
import type { TreeEntry } from "../../judge/submission/entry.ts";
import { laidOver, placed } from "../../judge/submission/overlay.ts";
import { holdsProgram, needsAny } from "../../judge/submission/partial.ts";
import { readSubmission, type Submission } from "../../judge/submission/submission.ts";
import type { Layering } from "../grading/marks.ts";

/** An attempt that adds more new sources than this to earlier work is left to a person. */
const MOST_ADDED = 10;
/** What a report or a program's output does not hold. */
const CODE_OR_BINARY = /\0|#include|\)\s*\{|\b(def \w+|input|print)\(/;

type Criteria = Pick<Assignment, "hints" | "provided">;

function isBuiltFrom({ path }: Pick<SubmittedFile, "path">): boolean {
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

/** Why an attempt may hold code that was not read, such as `a.rar` or `a.c.txt`. */
function doubtOnReading({ files, remarks }: Submission, number: number): string | undefined {
  const hidden = files.find(({ path, bytes }) =>
    !isBuiltFrom({ path }) && !isReadme(path) &&
    (isCode(stemOf(path)) || CODE_OR_BINARY.test(toByteString(asPlainUtf8(bytes))))
  );
  const sign = hidden ? `It holds ${quote(hidden.path)}.` : remarks[0];
  const has = files.some(isBuiltFrom) ? "may have more code than" : "has no code that";
  return sign && `Attempt ${number} ${has} could be read. ${sign}`;
}

/** The first of these files that the program neither uses nor has a copy of. */
function strayAmong(
  added: readonly SubmittedFile[],
  files: readonly SubmittedFile[],
  { hints, provided = [] }: Criteria,
): SubmittedFile | undefined {
  if (added.length === 0 || added.length > MOST_ADDED) return added.at(0);
  const given = provided.map((file) => ({ ...file, providedAs: file.path }));
  const { parts } = readSourceTree([...given, ...files], hints);
  const used = [...given, ...files.filter((file) => !added.includes(file))];
  const isUsed = (file: SubmittedFile): boolean =>
    parts.some(({ path, isProvided }) => path === file.path && !isProvided) ||
    used.some(({ bytes }) => sameBytes(bytes, file.bytes)) || needsAny(used, [file]);
  const isTest = pathSays(["test\\w*"]);
  const left = new Set(added);
  for (let next; (next = left.values().find(isUsed)); left.delete(next)) used.push(next);
  return left.values().find(({ path }) => !isTest(stemOf(path)) && !isOtherProgram(path, hints));
}

/**
 * The last of these attempts, which has this number, laid over those before it until it is a whole
 * program. Throws if it could not be read. An earlier one that could not adds no files.
 */
export function joinAttempts(
  attempts: readonly (Submission | Error)[],
  number: number,
  criteria: Criteria,
): JoinedWork {
  const latest = attempts[attempts.length - 1];
  if (latest instanceof Error) throw latest;
  const { hints, provided = [] } = criteria;
  const remark = `Attempt ${number} is not a whole program, so it is laid over earlier work.`;
  const isOwnCode = (file: SubmittedFile): boolean =>
    isBuiltFrom(file) && !provided.some(({ bytes }) => sameBytes(bytes, file.bytes));
  /** The code that replaced no earlier file, by its path, with the attempt that brought it. */
  const added = new Map<string, number>();
  let work: JoinedWork = { files: [], remarks: [] };
  for (const [n, each] of attempts.entries()) {
    const next = each instanceof Error
      ? { files: [], remarks: [`The cause: ${causeOf(each)}.`] }
      : each;
    const at = number - attempts.length + n + 1;
    const before = work;
    const lasting = before.files.filter(({ path }) => !hints.logs?.test(path));
    const isWhole = n === 0 || holdsProgram(next.files, hints) && !needsAny(next.files, lasting);
    const files = isWhole ? next.files : laidOver(next.files, before.files);
    work = files.length === next.files.length
      ? { ...next, earlier: laidOver(before.files, before.earlier ?? []) }
      : { files, remarks: [...next.remarks, remark], earlier: before.earlier };
    if (files.filter(isBuiltFrom).length === next.files.filter(isBuiltFrom).length) {
      added.clear();
      continue;
    }
    for (const { path } of placed(next.files, before.files)) {
      if (isCode(path) && !before.files.some((file) => file.path === path)) added.set(path, at);
    }
    const layeringDoubt = doubtOnReading(next, at) ?? before.layeringDoubt;
    work = { ...work, layeringDoubt, hasNoNewCode: !next.files.some(isOwnCode) };
  }
  const stray = strayAmong(work.files.filter(({ path }) => added.has(path)), work.files, criteria);
  if (!stray) return work;
  const brings = `Attempt ${added.get(stray.path)} brings ${quote(stray.path)}`;
  return { ...work, layeringDoubt: `${brings}, which replaces no earlier file, and may not run.` };
}
