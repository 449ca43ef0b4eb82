// A student's files, one under another, with the code first.

import { count } from "../../../core/text.ts";
import { isMakefile } from "../../file_kinds.ts";
import type { SourceText } from "../../folder/judged.ts";
import { grammarOf, highlightedLines } from "../highlight.ts";
import { type Markup, markup } from "../html.ts";
import { linesOf } from "../wording.ts";

const MOST_LINES = 10_000;

interface LineExtras {
  readonly isShared?: boolean;
  readonly below?: Markup;
}

/** The files in their order, as many as a page can hold. */
function filesToShow(sources: readonly SourceText[]): SourceText[] {
  const rank = ({ path }: SourceText): number => isMakefile(path) ? 1 : grammarOf(path) ? 0 : 2;
  let room = MOST_LINES;
  return sources.toSorted((a, b) => rank(a) - rank(b)).filter(({ text }) => {
    const { length } = linesOf(text);
    if (length > room) return false;
    room -= length;
    return true;
  });
}

export function sourcePane(
  sources: readonly SourceText[],
  extrasOf: (file: string, line: number) => LineExtras,
): Markup {
  const shown = filesToShow(sources);
  const files = shown.map((source) => {
    const lines = highlightedLines(source).map((code, index) => {
      const { isShared, below } = extrasOf(source.path, index + 1);
      return markup`<li${isShared && markup` class="shared"`}><code>${code}</code>${below}</li>`;
    });
    return markup`<section data-file="${source.path}"><h3>${source.path}</h3><ol>${lines}</ol></section>`;
  });
  const hidden = sources.length - shown.length;
  const notice = sources.length === 0
    ? "There is no file of text to show."
    : hidden > 0 && `This leaves out ${count(hidden, "file")}, to stay within ${MOST_LINES} lines.`;
  return markup`<div class="source" tabindex="0" role="region" aria-label="Source"
    aria-keyshortcuts="s">${files}${notice && markup`<p class="notice">${notice}</p>`}</div>`;
}
