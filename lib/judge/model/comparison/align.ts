// Lines up two lists of tokens, in order, in time that grows with their length.

import { isAnswer, type Token } from "./tokens.ts";

/** Past this many pairs of tokens, only the two ends are lined up. */
const MOST_PAIRS = 250_000;

export type Pair = readonly [model: Token, student: Token];

/** What it is worth to pair two tokens, or 0 if they cannot be paired. */
type Worth = (model: Token, student: Token) => number;

/** Pairs tokens from the start, and stops at the first two answers that differ. */
function fromStart(
  model: readonly Token[],
  student: readonly Token[],
  worth: Worth,
): [Pair[], number, number] {
  const pairs: Pair[] = [];
  let [i, j] = [0, 0];
  while (i < model.length && j < student.length) {
    if (worth(model[i], student[j]) > 0) pairs.push([model[i++], student[j++]]);
    else if (!isAnswer(model[i])) i++;
    else if (!isAnswer(student[j])) j++;
    else break;
  }
  return [pairs, i, j];
}

/** The pairs that are worth most in all. */
export function align(model: readonly Token[], student: readonly Token[], worth: Worth): Pair[] {
  if (model.length * student.length > MOST_PAIRS) {
    const [head, i, j] = fromStart(model, student, worth);
    const [tail] = fromStart(model.slice(i).reverse(), student.slice(j).reverse(), worth);
    return head.concat(tail.reverse());
  }
  // best[i][j] is what the tokens from i and from j on can be worth.
  const best = Array.from({ length: model.length + 1 }, () => new Int32Array(student.length + 1));
  for (let i = model.length - 1; i >= 0; i--) {
    for (let j = student.length - 1; j >= 0; j--) {
      best[i][j] = Math.max(
        best[i + 1][j],
        best[i][j + 1],
        best[i + 1][j + 1] + worth(model[i], student[j]),
      );
    }
  }
  const pairs: Pair[] = [];
  for (let [i, j] = [0, 0]; best[i][j] > 0;) {
    const here = worth(model[i], student[j]);
    // Of two equal partners the later is taken, since an echo comes before a result.
    if (best[i][j] === best[i][j + 1]) j++;
    else if (here > 0 && best[i][j] === best[i + 1][j + 1] + here) {
      pairs.push([model[i++], student[j++]]);
    } else i++;
  }
  return pairs;
}
