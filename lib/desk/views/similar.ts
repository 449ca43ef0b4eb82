// The leads on similar work, and one pair side by side.

import type { LineRange, SimilarPair } from "../../marking/similar/pairs.ts";
import { type Markup, markup } from "../html.ts";
import { type ClassToShow, frame, keyLink, nameOf, routeTo, studentLink } from "./frame.ts";
import { sourcePane } from "./source.ts";

const CAUTION = "These are leads for you to judge. They cost no point, and no student sees them.";

export function percent({ score }: SimilarPair): string {
  return `${Math.round(score * 100)}%`;
}

export function similarView(shown: ClassToShow): Markup {
  const { sheet, similar } = shown;
  const pairs = similar.pairs.map((pair) =>
    markup`<li><a href="#${routeTo("pair", pair.a, pair.b)}">
      <span><b>${nameOf(pair.a, sheet)}</b> and <b>${nameOf(pair.b, sheet)}</b></span>
      <span class="stake">${percent(pair)}</span></a>`
  );
  const compiled = similar.compiled.map(({ student, file, why }) =>
    markup`<li><a href="#${routeTo("student", student)}"><b>${nameOf(student, sheet)}</b>
      <code>${file}</code><span class="why">${why}</span></a>`
  );
  const panel = (heading: string, hint: string, rows: Markup[]): Markup | false =>
    rows.length > 0 && markup`<section class="panel"><h2>${heading}</h2><p class="hint">${hint}</p>
      <ol class="look">${rows}</ol></section>`;
  const share = "The share of the smaller program's uncommon code that is in the other.";
  const content =
    markup`<main tabindex="-1" class="narrow"><h1>Similar work</h1><p class="lead">${CAUTION}</p>
    ${panel("Pairs", share, pairs)}
    ${
      panel("Assembly that a compiler may have made", "Read it before you decide.", compiled)
    }</main>`;
  return frame(shown, "similar", content);
}

export function pairView(pair: SimilarPair, shown: ClassToShow): Markup {
  const { pairs } = shown.similar;
  const neighbour = (step: number): string | undefined => {
    const other = pairs[pairs.indexOf(pair) + step];
    return other && routeTo("pair", other.a, other.b);
  };
  const side = (folder: string, ranges: readonly LineRange[]): Markup =>
    markup`<div class="side"><h2>${studentLink(folder, shown.sheet)}</h2>${
      sourcePane(shown.sourceOf(folder), (path, line) => ({
        isShared: ranges.some(({ file, from, to }) => file === path && from <= line && line <= to),
      }))
    }</div>`;
  const content = markup`<main tabindex="-1" class="compare">
    <header class="top"><div><h1>${percent(pair)} alike</h1>
      <p class="hint">Shared parts are marked, and <kbd>]</kbd> goes to the next. ${CAUTION}</p></div>
      <div>${keyLink("k", "Previous", neighbour(-1))} ${
    keyLink("j", "Next", neighbour(1))
  }</div></header>
    ${side(pair.a, pair.inA)}${side(pair.b, pair.inB)}</main>`;
  return frame(shown, "similar", content);
}
