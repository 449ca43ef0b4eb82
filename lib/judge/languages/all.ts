// The one list of languages, and what the rest of the project may ask without naming one.

import { isMakefile, type SubmittedFile } from "../file_kinds.ts";
import { arm } from "./arm.ts";
import { c } from "./c.ts";
import { cpp } from "./cpp.ts";
import { java } from "./java.ts";
import { javascript } from "./javascript.ts";
import type { Language } from "./language.ts";
import { python } from "./python.ts";

/** A file belongs to the first that recognises it. */
export const LANGUAGES: readonly Language[] = [cpp, c, arm, python, java, javascript];

/** What a Makefile or a command is taken to build, when no source is recognised. */
export const USUAL_LANGUAGE: Language = c;

/** The language of a source or a header, by its name alone. */
export function languageOf(path: string): Language | undefined {
  return LANGUAGES.find(({ sources, headers }) => sources.test(path) || headers?.test(path));
}

export function isSource(path: string): boolean {
  return LANGUAGES.some(({ sources }) => sources.test(path));
}

/** A source or a header. */
export function isCode(path: string): boolean {
  return languageOf(path) !== undefined;
}

/** The name of highlight.js's grammar for a file. */
export function grammarOf(path: string): string | undefined {
  return isMakefile(path) ? "makefile" : languageOf(path)?.grammar;
}

/** Whether output holds the report of an uncaught error, after which a program exits like any other. */
export function showsUncaughtError(printed: string): boolean {
  return LANGUAGES.some(({ uncaughtError }) => uncaughtError?.test(printed));
}

/** Whether any of the code uses a generator of random numbers. */
export function usesRandomNumbers(files: readonly SubmittedFile[]): boolean {
  return files.some(({ path, bytes }) =>
    languageOf(path)?.random.test(new TextDecoder().decode(bytes))
  );
}
