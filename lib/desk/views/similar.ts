// The leads on similar work, and one pair side by side.

import type { LineRange, SimilarPair } from "../../marking/similar/pairs.ts";
import { type Markup, markup } from "../html.ts";
import { matchingParts } from "../matching_parts.ts";
import { type ClassToShow, frame, keyLink, nameOf, routeTo, studentLink } from "./frame.ts";
import { sourcePane } from "./source.ts";

const CAUTION = "These are leads for you to judge. They cost no point, and no student sees them.";

export function percent({ score }: SimilarPair): string {
  return `${Math.round(score * 100)}%`;
}

export function similarView(shown: ClassToShow): Markup {
  const { similar } = shown;
  const pairs = similar.pairs.map((pair) =>
    markup`<li><a href="#${routeTo("pair", pair.a, pair.b)}">
      <span><b>${nameOf(pair.a, shown)}</b> and <b>${nameOf(pair.b, shown)}</b></span>
      <span class="stake">${percent(pair)}</span></a>`
  );
  const compiled = similar.compiled.map(({ student, file, why }) =>
    markup`<li><a href="#${routeTo("student", student)}"><b>${nameOf(student, shown)}</b>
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
  const parts = matchingParts(pair, shown.sourcesOf(pair.a), shown.sourcesOf(pair.b));
  const side = (id: string, shared: readonly LineRange[], which: 0 | 1): Markup => {
    const source = sourcePane(shown.highlighted(id), (path, line) => {
      const holdsLine = ({ file, from, to }: LineRange): boolean =>
        file === path && from <= line && line <= to;
      if (!shared.some(holdsLine)) return {};
      const within = [...parts.keys()].filter((index) => holdsLine(parts[index][which]));
      const starts = within.filter((index) => parts[index][which].from === line);
      return {
        attributes: markup`class="shared" data-parts="${within.join(" ")}"
          data-starts="${starts.join(" ")}"`,
      };
    });
    return markup`<div class="side"><h2>${studentLink(id, shown)}</h2>${source}</div>`;
  };
  const content = markup`<main tabindex="-1" class="compare">
    <header class="top"><div><h1>${percent(pair)} alike</h1>
      <p class="hint">Shared parts are marked, and <kbd>]</kbd> goes to the next. ${CAUTION}</p></div>
      <div>${keyLink("k", "Previous", neighbour(-1))} ${
    keyLink("j", "Next", neighbour(1))
  }</div></header>
    ${side(pair.a, pair.inA, 0)}${side(pair.b, pair.inB, 1)}</main>`;
  return frame(shown, "similar", content);
}
