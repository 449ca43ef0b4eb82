// A student's files, one under another.

import { count } from "../../core/text.ts";
import type { HighlightedSource } from "../highlight.ts";
import { Markup, markup } from "../html.ts";

interface LineExtras {
  readonly isShared?: boolean;
  readonly below?: Markup;
}

export function sourcePane(
  { files, leftOut }: HighlightedSource,
  extrasOf: (file: string, line: number) => LineExtras,
): Markup {
  const sections = files.map(({ path, lines }) => {
    const items = lines.map((code, index) => {
      const { isShared, below } = extrasOf(path, index + 1);
      return `<li${isShared ? ` class="shared"` : ""}><code>${code}</code>${
        below?.text ?? ""
      }</li>`;
    });
    const list = new Markup(items.join(""));
    return markup`<section data-file="${path}"><h3>${path}</h3><ol>${list}</ol></section>`;
  });
  const notice = leftOut > 0
    ? `There is no room here for ${count(leftOut, "long file")}. See the download.`
    : files.length === 0 && "There is no file of text to show.";
  return markup`<div class="source" tabindex="0" role="region" aria-label="Source"
    aria-keyshortcuts="s">${sections}${notice && markup`<p class="notice">${notice}</p>`}</div>`;
}
