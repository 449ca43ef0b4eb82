// The lines of the class's comments, which the desk offers again.

import type { Mark } from "../../marking/grading/marks.ts";
import { linesOf } from "../../marking/grading/lines.ts";

const MOST_OFFERED = 200;

function commentLines({ decisions: { comment = "", lines = [] } }: Mark): string[] {
  return [comment, ...lines.map(({ comment }) => comment)].flatMap(linesOf)
    .map((line) => line.trim()).filter(Boolean);
}

export class EarlierComments {
  /** How often each line is used. The one that was used last comes last. */
  readonly #uses = new Map<string, number>();

  #count(mark: Mark, change: number): void {
    for (const line of commentLines(mark)) {
      const uses = (this.#uses.get(line) ?? 0) + change;
      this.#uses.delete(line);
      if (uses > 0) this.#uses.set(line, uses);
    }
  }

  add(mark: Mark): void {
    this.#count(mark, 1);
  }

  remove(mark: Mark): void {
    this.#count(mark, -1);
  }

  /** Those that were used lately, with the most used first. */
  recent(): string[] {
    return [...this.#uses.keys()].slice(-MOST_OFFERED).reverse()
      .sort((a, b) => (this.#uses.get(b) ?? 0) - (this.#uses.get(a) ?? 0));
  }
}
