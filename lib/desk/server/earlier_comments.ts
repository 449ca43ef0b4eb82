// The lines of the class's comments, which the desk offers again.

import type { Mark } from "../../marking/grading/marks.ts";
import { linesOf } from "../../marking/grading/lines.ts";

const MOST_OFFERED = 200;

export class EarlierComments {
  /** How often each line is used. The one that was used last comes last. */
  readonly #uses = new Map<string, number>();

  /** `change` is 1 for a mark that is new, and -1 for one that is replaced. */
  count({ decisions: { comment = "", lines = [] } }: Mark, change: 1 | -1): void {
    const texts = [comment, ...lines.map(({ comment }) => comment)];
    for (const line of texts.flatMap(linesOf).map((line) => line.trim()).filter(Boolean)) {
      const uses = (this.#uses.get(line) ?? 0) + change;
      this.#uses.delete(line);
      if (uses > 0) this.#uses.set(line, uses);
    }
  }

  /** Those that were used lately, with the most used first. */
  recent(): string[] {
    return [...this.#uses.keys()].slice(-MOST_OFFERED).reverse()
      .sort((a, b) => (this.#uses.get(b) ?? 0) - (this.#uses.get(a) ?? 0));
  }
}
