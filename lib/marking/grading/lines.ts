// Comments on lines. Each remembers its code, and follows it when the work changes.

import type { LineComment } from "./decisions.ts";

export interface SourceText {
  readonly path: string;
  readonly text: string;
}

/** The line of a comment whose code is gone. */
export const NO_LINE = 0;

export function linesOf(text: string): string[] {
  return text.replace(/\r?\n$|\r$/, "").split(/\r\n?|\n/);
}

/** The comment where its code stands now. One that has no code yet takes that of its line. */
export function placed(comment: LineComment, sources: readonly SourceText[]): LineComment {
  const source = sources.find(({ path }) => path === comment.file);
  const lines = source ? linesOf(source.text).map((line) => line.trim()) : [];
  const { line, code = lines[line - 1] } = comment;
  if (lines[line - 1] === code) return { ...comment, code };
  const isUnique = lines.includes(code) && lines.indexOf(code) === lines.lastIndexOf(code);
  return { ...comment, line: isUnique ? lines.indexOf(code) + 1 : NO_LINE };
}
