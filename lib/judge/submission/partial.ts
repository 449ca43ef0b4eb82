// Tells a whole program from an attempt that holds only what changed.

import { posix } from "node:path";
import { exportsOf, readSourceTree, sourcesIn } from "../build/source_tree.ts";
import { isMakefile, stemOf, type SubmittedFile } from "../file_kinds.ts";
import { isCode, languageOf } from "../languages/all.ts";
import type { ProjectHints } from "../languages/language.ts";
import { startsProgram, withoutComments } from "../languages/syntax.ts";

const LONGEST_TEXT = 2 ** 18;
/** A function of C that is not static, or a global label of assembly. */
const DEFINITIONS =
  /^(?!static\b)(?:\w[\w \t*]{0,80}[ \t*])?(\w+) ?\([^;{}()]*\)\s*\{|\.globa?l\s+(\w+)/gm;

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

/** Whether `code` calls a function that it does not define, and that `other` does. */
function borrowsFrom(code: string, other: string): boolean {
  return other.matchAll(DEFINITIONS).map(([, name, label]) => name ?? label).some((name) =>
    new RegExp(`\\b${name} ?\\(|\\bbl\\s+${name}\\b`).test(code) &&
    !new RegExp(`\\b${name}(\\s*\\([^;{}()]*\\)\\s*\\{|:)`).test(code)
  );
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
  const sources = sourcesIn(files).filter(({ language }) => !language.compiler);
  const wanted = new Set(sources.flatMap((source) => source.language.imports(source)))
    .difference(new Set(sources.flatMap(exportsOf)));
  const code = linkedCodeOf(files);
  const isNamed = ({ path }: SubmittedFile): boolean =>
    isCode(path) && new RegExp(`["/ (]${RegExp.escape(posix.basename(path))}\\b`).test(code);
  return sourcesIn(absent).flatMap(exportsOf).some((name) => wanted.has(name)) ||
    absent.some(isNamed) || borrowsFrom(code, linkedCodeOf(absent));
}
