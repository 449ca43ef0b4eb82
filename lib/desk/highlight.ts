// Source code as coloured lines of HTML.

import hljs from "npm:highlight.js@11.12.0/lib/common";
import armasm from "npm:highlight.js@11.12.0/lib/languages/armasm";
import { grammarOf, isCode } from "../judge/languages/all.ts";
import { markup } from "./html.ts";
import { legible } from "../core/text.ts";
import { linesOf, type SourceText } from "../marking/grading/lines.ts";

/** The highlighter's time can grow with the square of a line's length. */
const LONGEST_LINE = 1000;
const MOST_LINES = 10_000;

export interface HighlightedSource {
  /** Each line is HTML. */
  readonly files: readonly { readonly path: string; readonly lines: readonly string[] }[];
  /** How many files did not fit. */
  readonly leftOut: number;
}

hljs.registerLanguage("armasm", armasm);

function highlightedLines({ path, text }: SourceText): string[] {
  const [lines, language] = [linesOf(text), grammarOf(path)];
  if (
    !language || !hljs.getLanguage(language) || lines.some(({ length }) => length > LONGEST_LINE)
  ) {
    return lines.map((line) => markup`${line}`.text);
  }
  const { value } = hljs.highlight(legible(lines.join("\n")), { language, ignoreIllegals: true });
  // A comment or a string may run over several lines, and each must close its own tags.
  const unclosed: string[] = [];
  return value.split("\n").map((line) => {
    const reopened = unclosed.join("");
    for (const tag of line.match(/<[^>]*>/g) ?? []) {
      if (tag === "</span>") unclosed.pop();
      else unclosed.push(tag);
    }
    return reopened + line + "</span>".repeat(unclosed.length);
  });
}

/** The code comes first, and then as many other files as a page can hold. */
export function highlight(sources: readonly SourceText[]): HighlightedSource {
  const rank = ({ path }: SourceText): number => isCode(path) ? 0 : grammarOf(path) ? 1 : 2;
  let room = MOST_LINES;
  const files = sources.toSorted((a, b) => rank(a) - rank(b)).flatMap((source) => {
    const { length } = linesOf(source.text);
    if (length > room) return [];
    room -= length;
    return [{ path: source.path, lines: highlightedLines(source) }];
  });
  return { files, leftOut: sources.length - files.length };
}
