// Tells a whole program from an attempt that holds only what changed.

import { posix } from "node:path";
import { exportsOf, readSourceTree, sourcesIn } from "../build/source_tree.ts";
import { isMakefile, stemOf, type SubmittedFile } from "../file_kinds.ts";
import { isCode, languageOf } from "../languages/all.ts";
import type { ProjectHints, Source } from "../languages/language.ts";
import { definedIn, QUOTED, startsProgram, withoutComments } from "../languages/syntax.ts";

const LONGEST_TEXT = 2 ** 18;

/** The text of the files that a linker joins, and of their Makefiles, with no comments. */
function linkedCodeOf(files: readonly SubmittedFile[]): string {
  return files.filter(({ path }) => languageOf(path)?.compiler || isMakefile(path))
    .map(({ path, bytes }) =>
      withoutComments(
        new TextDecoder().decode(bytes.subarray(0, LONGEST_TEXT)),
        languageOf(path)?.comments ?? /#.*/,
      )
    ).join("\n");
}

/** Whether `code` calls a function of this name, and does not define it. */
function borrows(code: string, name: string): boolean {
  return new RegExp(`\\b${name} ?\\(|\\bbl\\s+${name}\\b`).test(code) &&
    !new RegExp(`\\b${name}(\\s*\\([^;{}()]*\\)\\s*(const\\s*)?\\{|:)`).test(code);
}

/** Whether a program starts in these files, and is not just the assignment's other part. */
export function holdsProgram(files: readonly SubmittedFile[], hints: ProjectHints): boolean {
  const { entry } = readSourceTree(files, hints);
  return entry !== undefined && startsProgram(entry) &&
    !hints.otherPrograms?.includes(stemOf(entry.path).toLowerCase());
}

/** Whether the code uses a file, a module or a function that only the earlier files have. */
export function needsAny(
  files: readonly SubmittedFile[],
  earlier: readonly SubmittedFile[],
): boolean {
  const own = new Set(files.map(({ path }) => posix.basename(path)));
  const absent = earlier.filter(({ path }) => !own.has(posix.basename(path)));
  const all = sourcesIn(files);
  const sources = all.filter(({ language }) => !language.compiler);
  const wanted = new Set(sources.flatMap((source) => source.language.imports(source)))
    .difference(new Set(sources.flatMap(exportsOf)));
  const code = linkedCodeOf(files);
  const strings = all.flatMap(({ code }) => code.match(new RegExp(QUOTED, "g")) ?? []);
  const dataNames = new Set(strings.map((quoted) => posix.basename(quoted.slice(1, -1))));
  const isNamed = ({ path }: SubmittedFile): boolean =>
    isCode(path)
      ? new RegExp(`["/ (]${RegExp.escape(posix.basename(path))}\\b`).test(code)
      : dataNames.has(posix.basename(path));
  const isUsed = (source: Source): boolean =>
    source.language.compiler
      ? definedIn(source).values().some((name) => borrows(code, name))
      : exportsOf(source).some((name) => wanted.has(name));
  return absent.some(isNamed) || sourcesIn(absent).some(isUsed);
}
