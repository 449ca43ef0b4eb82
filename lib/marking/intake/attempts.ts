// The files to judge, from a student's attempts. A later one may hold only what changed.

import { posix } from "node:path";
import { type ProjectHints, readSourceTree, startsProgram } from "../../judge/build/source_tree.ts";
import {
  isHeader,
  isMakefile,
  languageOf,
  stemOf,
  type SubmittedFile,
} from "../../judge/file_kinds.ts";
import type { TreeEntry } from "../../judge/submission/entry.ts";
import { readSubmission, type Submission } from "../../judge/submission/submission.ts";

const LONGEST_TEXT = 2 ** 18;
const COMMENTS = /\/\*[^]*?(?:\*\/|$)|\/\/.*|^\s*# .*/gm;
/** A function of C that is not static, or a global label of assembly. */
const DEFINITIONS =
  /^(?!static\b)(?:\w[\w \t*]{0,80}[ \t*])?(\w+) ?\([^;{}()]*\)\s*\{|\.globa?l\s+(\w+)/gm;

function codeOf(files: readonly SubmittedFile[]): string {
  return files.filter(({ path }) => languageOf(path) || isHeader(path) || isMakefile(path))
    .map(({ bytes }) =>
      new TextDecoder().decode(bytes.subarray(0, LONGEST_TEXT)).replace(COMMENTS, "")
    )
    .join("\n");
}

/** Whether `code` calls a function that it does not define, and that `other` does. */
function borrowsFrom(code: string, other: string): boolean {
  return other.matchAll(DEFINITIONS).map(([, name, label]) => name ?? label).some((name) =>
    new RegExp(`\\b${name} ?\\(|\\bbl\\s+${name}\\b`).test(code) &&
    !new RegExp(`\\b${name}(\\s*\\([^;{}()]*\\)\\s*\\{|:)|\\bdef ${name}\\b`).test(code)
  );
}

/** Whether a program starts in these files, and is not just the assignment's other part. */
function holdsProgram(files: readonly SubmittedFile[], hints: ProjectHints): boolean {
  const { entry } = readSourceTree(files, hints);
  if (!entry || hints.otherPrograms?.includes(stemOf(entry.path).toLowerCase())) return false;
  return entry.language === "python"
    ? /^(?!def |class |import |from |print\b)\w[^=\n]*[(:]|\binput\(/m.test(entry.text)
    : startsProgram(entry);
}

/** Whether the code uses a file, a module or a function that only the earlier files have. */
function needsAny(files: readonly SubmittedFile[], earlier: readonly SubmittedFile[]): boolean {
  const code = codeOf(files);
  const own = new Set(files.map(({ path }) => posix.basename(path)));
  const absent = earlier.filter(({ path }) => !own.has(posix.basename(path)));
  const isUsed = ({ path }: SubmittedFile): boolean => {
    const [stem, name] = [stemOf(path), posix.basename(path)].map(RegExp.escape);
    if (path.endsWith(".py")) return new RegExp(`(import|from) +${stem}\\b`).test(code);
    if (path.endsWith(".java")) return new RegExp(`\\b${stem}[.( ]`).test(code);
    return (isHeader(path) || !!languageOf(path)) && new RegExp(`["/ (]${name}\\b`).test(code);
  };
  return absent.some(isUsed) || borrowsFrom(code, codeOf(absent));
}

/** A file replaces the one with its path, or else the only one with its name. */
function laidOver(
  files: readonly SubmittedFile[],
  earlier: readonly SubmittedFile[],
): SubmittedFile[] {
  const byPath = new Map(earlier.map((file) => [file.path, file]));
  const byName = Map.groupBy(earlier, ({ path }) => posix.basename(path));
  for (const file of files) {
    const namesakes = byName.get(posix.basename(file.path));
    const path = namesakes?.length === 1 ? namesakes[0].path : file.path;
    byPath.set(path, { ...file, path });
  }
  return [...byPath.values()].sort((a, b) => a.path < b.path ? -1 : 1);
}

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
