// Which number in a log is the time played. A pinned clock gains a second for each input, so it is
// one that is greater after more bombs.

import { numbersIn } from "../reading/numbers.ts";

export interface Timed {
  readonly bombs: number;
  readonly record: string;
}

/** A longer game may pass a minute, where the seconds of "1:05" start again. */
const MOST_BOMBS = 12;
/** A coarse clock may give two games the same time. */
const LEAST_RISING = 0.5;

export function showsDuration(games: readonly Timed[]): boolean {
  const short = games.filter(({ bombs }) => bombs <= MOST_BOMBS)
    .map(({ bombs, record }) => ({ bombs, numbers: numbersIn(record).map(Number) }));
  const pairs = short.flatMap((less) =>
    short.filter(({ bombs }) => bombs > less.bombs).map((more) => [less.numbers, more.numbers])
  );
  // Records may differ in length, so a place is counted from either end.
  const places = [...(short[0]?.numbers ?? []).keys()].flatMap((place) => [place, -1 - place]);
  return places.some((place) => {
    const gains = pairs.map(([less, more]) => more.at(place)! - less.at(place)!);
    return gains.every((gain) => gain >= 0) &&
      gains.filter((gain) => gain > 0).length > LEAST_RISING * gains.length;
  });
}
