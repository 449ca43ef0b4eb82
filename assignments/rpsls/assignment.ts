import type { Assignment } from "../../lib/judge/assignment.ts";
import {
  BUILDS,
  definesFunctions,
  NO_GLOBALS,
  separateFiles,
} from "../../lib/judge/code_checks.ts";
import type { RubricFile } from "../../lib/judge/rubric.ts";
import { refereeChecks } from "../../lib/judge/referee/driven_program.ts";
import { SCORE_LOGS } from "../../lib/judge/referee/folder.ts";
import { USUAL_LATE_POLICY } from "../late_policy.ts";
import { rpslsReferee as referee } from "./referee.ts";

const FUNCTIONS = ["computerPick", "humanPick", "findWinner"];

/** None was published. The assignment asks nothing about bad input, so that carries no points. */
const RUBRIC: RubricFile = {
  "Builds": { "build": 10 },
  "Structure of the code": { "functions": 10, "separate-files": 5, "no-globals": 5 },
  "Talking to the player": { "welcome": 3, "menu": 4, "picks": 4, "quit": 4 },
  "Game logic": { "winner": 20, "random": 8 },
  "Closing statistics": { "statistics": 10, "streak": 7 },
  "Readability": 10,
};

export const rpsls = {
  name: "rpsls",
  title: "Rock, Paper, Scissors, Lizard, Spock",
  hints: {
    program: "RPSLS",
    makeTarget: "game",
    otherPrograms: ["bit"],
    functions: FUNCTIONS,
    words: ["rock", "paper", "scissors", "lizard", "spock", "streak"],
    logs: SCORE_LOGS,
  },
  checks: [
    BUILDS,
    definesFunctions(FUNCTIONS),
    separateFiles(FUNCTIONS),
    NO_GLOBALS,
    ...refereeChecks(referee),
  ],
  rubric: RUBRIC,
  late: USUAL_LATE_POLICY,
  adapterSettings: referee.settings,
  referee,
} satisfies Assignment & { referee: unknown };
