import type { Referee } from "../lib/referee/referee.ts";
import { bomberReferee } from "./bomber/referee.ts";
import { rpslsReferee } from "./rpsls/referee.ts";

/** The referee of each game, by the game's name. */
export const REFEREES: ReadonlyMap<string, Referee> = new Map(
  [rpslsReferee, bomberReferee].map((referee: Referee) => [referee.game, referee]),
);
