// The leads on similar work, and one pair side by side.

import type { LineRange, SimilarPair } from "../../marking/similar/pairs.ts";
import { type Markup, markup, panel } from "../html.ts";
import { matchingParts } from "../matching_parts.ts";
import { type ClassToShow, frame, nameOf, neighbourLinks, routeTo, studentLink } from "./frame.ts";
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
  const list = (heading: string, rows: Markup[], hint: string): Markup | false =>
    rows.length > 0 && panel(heading, markup`<ol class="look">${rows}</ol>`, hint);
  const content = markup`<main tabindex="-1" class="narrow">
    <h1>Similar work</h1><p class="lead">${CAUTION}</p>
    ${
    list("Pairs", pairs, "The share of the smaller program's uncommon code that is in the other.")
  }
    ${list("Assembly that a compiler may have made", compiled, "Read it before you decide.")}
    </main>`;
  return frame(shown, "similar", content);
}

export function pairView(pair: SimilarPair, shown: ClassToShow): Markup {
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
      ${neighbourLinks(shown.similar.pairs, pair, ({ a, b }) => routeTo("pair", a, b))}</header>
    ${side(pair.a, pair.inA, 0)}${side(pair.b, pair.inB, 1)}</main>`;
  return frame(shown, "similar", content);
}
