// Two texts, with what differs between them marked.

import { diffWordsWithSpace, structuredPatch } from "npm:diff@10.0.1";
import type { MendedFile } from "../marking/grading/marks.ts";
import { linesOf } from "../marking/grading/lines.ts";
import { type Markup, markup, panel } from "./html.ts";

/** The search takes time with the square of the differences, so it gives up past this many. */
const MOST_DIFFERENCES = 500;

/** Each text, with the words that the other lacks marked, unless they have none in common. */
export function markedWords(a: string, b: string): [Markup, Markup] {
  const changes = diffWordsWithSpace(a, b, { maxEditLength: MOST_DIFFERENCES }) ?? [];
  const isShared = changes.some(({ value, added, removed }) => !added && !removed && value.trim());
  if (!isShared) return [markup`${a}`, markup`${b}`];
  const without = (other: "added" | "removed"): Markup =>
    markup`${
      changes.filter((change) => !change[other]).map(({ value, added, removed }) =>
        added || removed ? markup`<mark>${value}</mark>` : value
      )
    }`;
  return [without("added"), without("removed")];
}

function mendedFile({ path, before, after }: MendedFile): Markup[] {
  const [old, mended] = [before, after].map((text) => text ? `${linesOf(text).join("\n")}\n` : "");
  const limits = { context: 2, maxEditLength: MOST_DIFFERENCES };
  const hunks = structuredPatch(path, path, old, mended, "", "", limits)?.hunks ??
    [{ oldStart: 1, lines: linesOf(after).map((line) => `+${line}`) }];
  return hunks.map(({ oldStart, lines }) => {
    const rows = lines.map((line) => {
      const tag = { "+": "ins", "-": "del" }[line[0]];
      return tag ? markup`<${tag}>${line}</${tag}>\n` : `${line}\n`;
    });
    const place = before === undefined ? "a new file" : `from line ${oldStart}`;
    return markup`<article class="remark"><h3>${path}, ${place}</h3>
      <div class="screen"><pre>\n${rows}</pre></div></article>`;
  });
}

/** What the marker changed in the work. */
export function mendedPanel(mended: readonly MendedFile[]): Markup | false {
  const note =
    "The build is judged as it was handed in. The other checks judge the work with this change.";
  return mended.length > 0 && panel("Mended by the marker", mended.map(mendedFile), note);
}
