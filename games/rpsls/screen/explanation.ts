import type { PickReason, Precedents } from "../opponent/explaining.ts";
import { findWinner, itemName } from "../rules/items.ts";

function habit(expected: number, { relation }: Precedents): string {
  if (!relation) return `picked ${itemName(expected)}`;
  const last = relation.side === "player" ? "your own last pick" : "my last pick";
  if (relation.outcome === 0) {
    return relation.side === "player" ? "repeated your last pick" : `copied ${last}`;
  }
  return `picked something that ${relation.outcome === 1 ? "beats" : "loses to"} ${last}`;
}

function occasions({ context, relation, times, occasions }: Precedents): string {
  const rounds = occasions === 1 ? "the one earlier round" : `${times} of ${occasions} rounds`;
  if (context.length === 0) return rounds;
  if (context.length > 1 || relation) return `${rounds} that came after a run like this one`;
  const [{ side, item }] = context;
  return `${rounds} after ${side === "player" ? "your" : "my"} ${itemName(item)}`;
}

/** What the adaptive opponent says of the pick that it has just played. */
export function reasonText(reason: PickReason, played: number): string {
  if (reason.kind === "guess") {
    const why = reason.isEarly
      ? "I have seen too little of you"
      : "my forecasts have not paid lately";
    return `I was guessing: ${why}.`;
  }
  const { expected, chance, precedents } = reason;
  const why = precedents
    ? `, as you ${habit(expected, precedents)} in ${occasions(precedents)}`
    : "";
  const answer = findWinner(played, expected) === 1
    ? `So I played ${itemName(played)}.`
    : `Over all five chances, ${itemName(played)} was still my best bet.`;
  return `I expected ${itemName(expected)} (${Math.round(100 * chance)}%)${why}. ${answer}`;
}
