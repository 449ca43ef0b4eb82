// The ways in which a program may want a round's inputs, other than the model's.

import type { Input } from "../../report/result.ts";
import { promptStart, situationsIn } from "./comparison/turns.ts";
import type { AnsweredTest } from "./test.ts";

/** More inputs than this have too many orders to try. */
const MOST_REORDERED = 4;

/** Gives the lines to type for the inputs of one round. */
export type Arrangement = (inputs: readonly Input[]) => readonly Input[];

function fieldsOf(inputs: readonly Input[]): Input[] {
  return inputs.flatMap((input) => input?.trim().split(/[\s,]+/) ?? [null]);
}

function joined(joint: string, from: number): Arrangement {
  return (inputs) =>
    inputs.includes(null) || inputs.length <= from
      ? inputs
      : [...inputs.slice(0, from), fieldsOf(inputs.slice(from)).join(joint)];
}

/** The same values in the same order, on other lines. A count may stay apart from its list. */
export const LAYOUTS: readonly Arrangement[] = [
  fieldsOf,
  joined(" ", 0),
  joined(",", 0),
  joined(" ", 1),
];

function ordersOf(places: readonly number[]): number[][] {
  if (places.length <= 1) return [[...places]];
  return places.flatMap((first) =>
    ordersOf(places.filter((place) => place !== first)).map((rest) => [first, ...rest])
  );
}

/** A test's inputs, cut after a choice from a menu, and wherever the model prints more than a prompt. */
function roundsOf(test: AnsweredTest): Input[][] {
  const [[, ...situations]] = situationsIn([test]);
  const rounds: Input[][] = [[]];
  test.inputs.forEach((input, at) => {
    const { printed } = test.answers[at + 1];
    rounds.at(-1)!.push(input);
    if (situations[at].isChoice || printed.slice(0, promptStart(printed)).trim() !== "") {
      rounds.push([]);
    }
  });
  return rounds.filter(({ length }) => length > 0);
}

/** Every other order of the values in the first round that has several, in rounds of that size. */
export function otherOrders(test: AnsweredTest): Arrangement[] {
  const valuesOf = (inputs: readonly Input[]): readonly Input[] =>
    inputs.length === 1 && /\d/.test(inputs[0] ?? "") ? fieldsOf(inputs) : inputs;
  const places = [...(roundsOf(test).map(valuesOf).find(({ length }) => length > 1) ?? []).keys()];
  const orders = places.length <= MOST_REORDERED
    ? ordersOf(places).slice(1)
    : [places.toReversed()];
  return orders.map((order) => (inputs) => {
    const values = valuesOf(inputs);
    if (values.length !== order.length) return inputs;
    const moved = order.map((place) => values[place]);
    return inputs.length === 1 ? [moved.join(" ")] : moved;
  });
}

/** What to type for each input of a test. A round's lines all stand at its last input. */
export function arranged(test: AnsweredTest, arrange: Arrangement): (readonly Input[])[] {
  return roundsOf(test).flatMap((inputs) =>
    inputs.map((_, n) => n === inputs.length - 1 ? arrange(inputs) : [])
  );
}
