// A student's files, one under another.

import { count } from "../../core/text.ts";
import type { HighlightedSource } from "../highlight.ts";
import { Markup, markup } from "../html.ts";

interface LineExtras {
  readonly attributes?: Markup | false;
  readonly below?: Markup | false;
}

/** `editorOf` gives what stands between a file's name and its lines. */
export function sourcePane(
  { files, leftOut }: HighlightedSource,
  extrasOf: (file: string, line: number) => LineExtras,
  editorOf?: (file: string) => Markup | false,
): Markup {
  const sections = files.map(({ path, lines }) => {
    const items = lines.map((code, index) => {
      const { attributes, below } = extrasOf(path, index + 1);
      // A plain string, because a large class has a million lines.
      const tag = attributes ? `<li ${attributes.text}>` : "<li>";
      return `${tag}<code>${code}</code>${below ? below.text : ""}</li>`;
    });
    return markup`<section data-file="${path}"><h3>${path}</h3><div>${editorOf?.(path)}</div>
      <ol>${new Markup(items.join(""))}</ol></section>`;
  });
  const notice = leftOut > 0
    ? `There is no room here for ${count(leftOut, "long file")}. See the download.`
    : files.length === 0 && "There is no file of text to show.";
  return markup`<div class="source" tabindex="0" role="region" aria-label="Source"
    aria-keyshortcuts="s">${sections}${notice && markup`<p class="notice">${notice}</p>`}</div>`;
}
