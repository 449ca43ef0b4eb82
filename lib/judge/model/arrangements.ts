// The ways in which a program may want a round's inputs, other than the model's.

import type { Input } from "../../report/result.ts";

/** More inputs than this have too many orders to try. */
const MOST_REORDERED = 4;

export interface Arrangement {
  arrange(inputs: readonly Input[], round: number): readonly Input[];
  /** Why a program that needs it cannot be judged. Without it, the results count. */
  readonly obstacle?: string;
}

export const AS_GIVEN: Arrangement = { arrange: (inputs) => inputs };

function fieldsOf(inputs: readonly Input[]): Input[] {
  return inputs.flatMap((input) => input?.trim().split(/[\s,]+/) ?? [null]);
}

function joined(joint: string, from: number): Arrangement {
  return {
    arrange: (inputs) =>
      inputs.includes(null) || inputs.length <= from
        ? inputs
        : [...inputs.slice(0, from), fieldsOf(inputs.slice(from)).join(joint)],
  };
}

/** The same values in the same order, on other lines. A count may stay apart from its list. */
export const LAYOUTS: readonly Arrangement[] = [
  { arrange: fieldsOf },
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

/** Other orders, for the rounds that have the most usual number of values. */
export function otherOrders(
  layout: Arrangement,
  rounds: readonly (readonly Input[])[],
): Arrangement[] {
  const valuesOf = (inputs: readonly Input[]): readonly Input[] =>
    inputs.length === 1 ? fieldsOf(inputs) : inputs;
  const sizes = Map.groupBy(
    rounds.map((inputs) => valuesOf(inputs).length).filter((n) => n > 1),
    (n) => n,
  );
  const [[size] = [0]] = [...sizes].sort(([, a], [, b]) => b.length - a.length);
  const places = Array.from({ length: size }, (_, place) => place);
  const orders = size <= MOST_REORDERED ? ordersOf(places).slice(1) : [
    places.toReversed(),
    ...places.slice(1).map((place) => places.with(place - 1, place).with(place, place - 1)),
  ];
  return orders.map((order): Arrangement => ({
    obstacle: "It seems to take its inputs in another order than the model.",
    arrange(inputs, round) {
      const values = valuesOf(inputs);
      if (values.length !== size) return layout.arrange(inputs, round);
      const moved = order.map((place) => values[place]);
      return layout.arrange(inputs.length === 1 ? [moved.join(" ")] : moved, round);
    },
  }));
}

/** An answer first, for a program that starts by asking for a name or whether to begin. */
export function ledBy(first: string, layout: Arrangement): Arrangement {
  return {
    obstacle: "It seems to ask a question at its start that the model does not.",
    arrange: (inputs, round) => [...round === 0 ? [first] : [], ...layout.arrange(inputs, round)],
  };
}
