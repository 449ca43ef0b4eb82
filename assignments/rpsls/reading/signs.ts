import type { Outcome } from "../../../games/rpsls/rules/items.ts";
import { claimOf, leaningOf, phrasesOf, type Side, type Sides } from "./claims.ts";
import { type Lexer, linesOf } from "./tokens.ts";
import type { PickReader } from "./picks.ts";
import type { Round } from "./round.ts";

/** Something in a round that may be its verdict. */
export interface Sign {
  readonly key: string;
  readonly claim?: Outcome;
  readonly isPlain?: boolean;
  readonly leaning?: number;
}

export function phraseSigns(
  lines: string[],
  round: Round,
  picks: PickReader,
  lexer: Lexer,
): Sign[] {
  const { computer } = picks.read(round);
  const owner = (item: number): Side | undefined =>
    item === round.pick ? 1 : item === computer ? -1 : undefined;
  // A verdict may be all symbols, such as "Human > Computer".
  const shapes = lines.filter((line) => lexer.items(line).length === 0).map((line) => ({
    key: `line ${lexer.shape(line)}`,
  }));
  return lines.flatMap((line) => phrasesOf(lexer.tokens(line))).flatMap((phrase): Sign[] => {
    const key = phrase.words.join(" ");
    const claim = claimOf(phrase, picks.sides);
    const ofItem = claimOf(phrase, picks.sides, owner);
    if (ofItem && ofItem.outcome !== claim?.outcome) {
      return [{ key: `item ${ofItem.outcome}`, claim: ofItem.outcome }];
    }
    if (!claim) return [{ key, leaning: leaningOf(phrase, picks.sides) }];
    // A program may word every pair's verdict apart, with only "you win" in common.
    const core = { key: `claim ${claim.outcome}`, claim: claim.outcome };
    return [{ key, claim: claim.outcome, isPlain: claim.isPlain }, core];
  }).concat(shapes);
}

/** The numbers that stand beside a side's name, such as "You: 3", each under the line's wording. */
function scoresOf(
  text: string,
  sides: Sides,
  lexer: Lexer,
): Map<string, { value: number; side: Side }> {
  const scores = new Map<string, { value: number; side: Side }>();
  for (const line of linesOf(text)) {
    let side: Side | undefined;
    for (const { kind, text } of lexer.tokens(line)) {
      if (kind === "number" && side) {
        scores.set(`${side} ${lexer.shape(line).replace(/s\b/g, "")}`, {
          value: Number(text),
          side,
        });
      }
      side = kind === "number" ? undefined : sides(text) ?? side;
    }
  }
  return scores;
}

/** For a program whose only verdict is its running score: which of the scores has just gone up. */
export function scoreSigns({ reply, previous }: Round, sides: Sides, lexer: Lexer): Sign[] {
  const now = [...scoresOf(reply, sides, lexer)];
  const before = scoresOf(previous?.reply ?? "", sides, lexer);
  const isNewMatch = now.some(([key, { value }]) => value < (before.get(key)?.value ?? 0));
  const risen = now.filter(([key, { value }]) =>
    value > (isNewMatch ? 0 : before.get(key)?.value ?? 0)
  );
  if (now.length < 2) return [];
  return risen.length === 0
    ? [{ key: "no score rose" }]
    : risen.map(([key, { side }]) => ({ key: `rose ${key}`, leaning: side }));
}
