import type { Referee } from "../referee/referee.ts";

/** The checks that are read from the built objects. */
export type Demand = "functions" | "separate-files" | "no-globals";

/** A rubric as its file holds it: each row's points, whole or by check. */
export type RubricFile = Readonly<Record<string, number | Readonly<Record<string, number>>>>;

/** What an assignment asks of the code, beside how the game must play. */
export interface Brief {
  /** The name that the built program should have. */
  readonly program: string;
  readonly functions: readonly string[];
  /** Whether those functions must be in another file than `main`. */
  readonly apartFromMain: boolean;
  readonly demands: readonly Demand[];
  /** Words that tell this game's sources from others that were handed in with them. */
  readonly words: readonly string[];
}

export interface Assignment {
  readonly title: string;
  readonly brief: Brief;
  readonly rubric: RubricFile;
  readonly referee: Referee;
}

export type Assignments = ReadonlyMap<string, Assignment>;

const TITLES: Readonly<Record<Demand, string>> = {
  "functions": "It defines the functions that the assignment names",
  "separate-files": "It is compiled from separate files",
  "no-globals": "It has no global variables",
};

/** When each check holds, by its id, in the order of the marks. */
export function checksOf({ brief, referee }: Assignment): Record<string, string> {
  const demands = Object.fromEntries(brief.demands.map((id) => [id, TITLES[id]]));
  return {
    build: "It builds",
    ...demands,
    ...Object.fromEntries(referee.checks.map(({ id, title }) => [id, title])),
  };
}
