import type { Brief, RubricFile } from "../../lib/marking/assignment.ts";

export const title = "Rock, Paper, Scissors, Lizard, Spock";

export const brief: Brief = {
  program: "RPSLS",
  functions: ["computerPick", "humanPick", "findWinner"],
  apartFromMain: true,
  demands: ["functions", "separate-files", "no-globals"],
  words: ["rock", "paper", "scissors", "lizard", "spock", "streak"],
};

/** None was published. The assignment asks nothing about bad input, so that carries no points. */
export const rubric: RubricFile = {
  "Builds": { "build": 10 },
  "Structure of the code": { "functions": 10, "separate-files": 5, "no-globals": 5 },
  "Talking to the player": { "welcome": 3, "menu": 4, "picks": 4, "quit": 4 },
  "Game logic": { "winner": 20, "random": 8 },
  "Closing statistics": { "statistics": 10, "streak": 7 },
  "Readability": 10,
};
