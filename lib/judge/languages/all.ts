// What the rest of the project may ask about languages, without naming one.

import { isHeader, isMakefile, languageOf, type SubmittedFile } from "../file_kinds.ts";

const STACK_TRACE =
  /^Traceback \(most recent call last\):|Exception in thread "|^error: Uncaught |^ +at .+:\d+:\d+\)?$/m;
const GENERATOR = /\b(rand|[dlm]rand48|[Rr]andom)\s*\(|\b(import|from) random\b|<random>/;

export function isSource(path: string): boolean {
  return languageOf(path) !== undefined;
}

/** A source or a header. */
export function isCode(path: string): boolean {
  return isSource(path) || isHeader(path);
}

/** The name of highlight.js's grammar for a file. */
export function grammarOf(path: string): string | undefined {
  const language = isHeader(path) ? "c++" : languageOf(path);
  if (isMakefile(path)) return "makefile";
  return language === "c++" ? "cpp" : language === "arm" ? "armasm" : language;
}

/** Whether output holds the report of an uncaught error, after which a program exits like any other. */
export function showsUncaughtError(printed: string): boolean {
  return STACK_TRACE.test(printed);
}

/** Whether any of the code uses a generator of random numbers. */
export function usesRandomNumbers(files: readonly SubmittedFile[]): boolean {
  return files.some(({ path, bytes }) =>
    isCode(path) && GENERATOR.test(new TextDecoder().decode(bytes))
  );
}
