import type { Brief, RubricFile } from "../../lib/marking/assignment.ts";

export const title = "Bomber";

export const brief: Brief = {
  program: "mygame",
  functions: [
    "initializeGame",
    "randomNum",
    "displayGame",
    "calculateScore",
    "logScore",
    "exitGame",
    "displayTopScores",
  ],
  apartFromMain: false,
  demands: ["functions", "separate-files"],
  words: ["bomb", "lives", "score", "uncover", "board"],
};

/** The rows and their points are the published ones. How a row is shared among checks is ours. */
export const rubric: RubricFile = {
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
