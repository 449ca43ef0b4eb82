import type { Assignment } from "../../lib/judge/assignment.ts";
import {
  BUILDS,
  definesFunctions,
  SEPARATE_FILES_IN_ASSEMBLY,
} from "../../lib/judge/code_checks.ts";
import type { RubricFile } from "../../lib/judge/rubric.ts";
import { refereeChecks } from "../../lib/judge/referee/driven_program.ts";
import { SCORE_LOGS } from "../../lib/judge/referee/folder.ts";
import { USUAL_LATE_POLICY } from "../late_policy.ts";
import { bomberReferee as referee } from "./referee.ts";

const FUNCTIONS = [
  "initializeGame",
  "randomNum",
  "displayGame",
  "calculateScore",
  "logScore",
  "exitGame",
  "displayTopScores",
];

/** The rows and their points are the published ones. How a row is shared among checks is ours. */
const RUBRIC: RubricFile = {
  "Compiles, with separate compilation": { "build": 3, "separate-files": 2 },
  "Uncovered board and percentages": { "ratios": 5 },
  "Game logic": { "blast": 6, "range": 5, "score": 5, "lives": 5, "bombs": 4, "ending": 5 },
  "Floating-point numbers": { "values": 10 },
  "User interface": { "bad-input": 3, "quit": 2, "log": 3, "top-scores": 2 },
  "Random numbers": { "mix": 10 },
  "Binary arithmetic": 5,
  "Modularity and macros": { "functions": 5, "open": 5 },
  "Command-line arguments": { "arguments": 5 },
  "Arrays passed by reference": 5,
  "Readability": 5,
  "Surprise packs": { "bonus": 10 },
};

export const bomber = {
  name: "bomber",
  title: "Bomber",
  hints: {
    program: "mygame",
    makeTarget: "game",
    functions: FUNCTIONS,
    words: ["bomb", "lives", "score", "uncover", "board"],
    logs: SCORE_LOGS,
  },
  checks: [
    BUILDS,
    definesFunctions(FUNCTIONS),
    SEPARATE_FILES_IN_ASSEMBLY,
    ...refereeChecks(referee),
  ],
  rubric: RUBRIC,
  late: USUAL_LATE_POLICY,
  adapterSettings: referee.settings,
  referee,
} satisfies Assignment & { referee: unknown };
