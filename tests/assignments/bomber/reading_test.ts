import { readBoards } from "../../../assignments/bomber/reading/board.ts";
import { readMarks } from "../../../assignments/bomber/reading/marks.ts";
import { namesCounter, readScreenNumbers } from "../../../assignments/bomber/reading/numbers.ts";
import { moveShownIn, readPrompt } from "../../../assignments/bomber/reading/prompt.ts";
import { readStatements } from "../../../assignments/bomber/reading/ratios.ts";
import { allNumbers, clausesOf } from "../../../assignments/rpsls/reading/closing.ts";
import { deepEqual, equal } from "../../support/assert.ts";

const COLS = 12;
const TILES = Array.from({ length: 10 * COLS }, (_, i) => {
  const value = ((i * 7919) % 1499 + 1) / 100;
  return i === 30 ? "*" : i % 5 === 0 || i === 1 ? "$" : (i % 3 ? value : -value).toFixed(2);
});
const MARKS = TILES.map((tile, i) =>
  i % COLS > 3 || i >= 3 * COLS ? "X" : isNaN(+tile) ? tile : +tile < 0 ? "-" : "+"
);
const NUMBERS = Array.from({ length: COLS }, (_, col) => col);
const LETTERS = [..."ABCDEFGHIJKL"];

const padded = (row: unknown[], width = 7) => row.map((c) => `${c}`.padStart(width)).join("");
const each = (draw: (row: string[], index: number) => string) => (rows: string[][]) =>
  rows.map(draw).join("\n");

const LAYOUTS: Record<string, (rows: string[][]) => string> = {
  "spaces": each((row) => row.join(" ")),
  "touching": each((row) => row.join("")),
  "empty lines": each((row) => `${padded(row)}\n`),
  "commas": each((row) => row.join(", ")),
  "lists": each((row) => `['${row.join("', '")}']`),
  "brackets": each((row) => row.map((cell) => `[${cell.padStart(6)}]`).join("")),
  "bars and rules": each((row) => `| ${row.join(" | ")} |\n${"+---".repeat(COLS)}+`),
  "spaced rules": each((row) => `${padded(row)}\n${" ------".repeat(COLS)}`),
  "numbers": (rows) => `  ${padded(NUMBERS)}\n${each((row, r) => `${r} ${padded(row)}`)(rows)}`,
  "numbers from 1, on both sides": each((row, r) => `${r + 1}: ${padded(row)}  ${r + 1}`),
  "numbers in brackets": each((row, r) => `[${`${r}`.padStart(2)}] ${padded(row)}`),
  "a corner": (rows) => `y\\x${padded(NUMBERS)}\n${each((row, r) => `0${r}|${padded(row)}`)(rows)}`,
  "words": each((row, r) => `Row ${r}: ${padded(row)}`),
  "prefixed": (rows) =>
    `${padded(NUMBERS.map((n) => `c${n}`))}\n${each((row, r) => `r${r} ${padded(row)}`)(rows)}`,
  "letters": (rows) =>
    ` ${padded(LETTERS)}\n${each((row, r) => `${LETTERS[r]} ${padded(row)}`)(rows)}`,
  "a frame of hashes": (rows) =>
    `${"#".repeat(90)}\n${each((row) => `# ${padded(row)} #`)(rows)}\n${"#".repeat(90)}`,
  "a frame and numbers": each((row, r) => `${r} # ${padded(row)} #`),
  "a frame as wide as a row": (rows) =>
    `+${"-".repeat(COLS)}+\n${each((row) => `|${row.join("")}|`)(rows)}\n+${"-".repeat(COLS)}+`,
  "box drawing": each((row, r) => `${r} ║${row.map((cell) => cell.padStart(6)).join("│")}║`),
};

function screenOf(cells: string[], layout: string) {
  const rows = Array.from({ length: 10 }, (_, r) => cells.slice(r * COLS, (r + 1) * COLS));
  return `Board 10 x 12 for zoe\n${LAYOUTS[layout](rows)}\nNegative: 32 / 120 = 26.67 %\n> `;
}

for (const layout of Object.keys(LAYOUTS)) {
  Deno.test(`both boards are read when laid out with ${layout}`, () => {
    const [board, ...others] = readBoards(screenOf(TILES, layout));
    deepEqual([board?.rows, board?.cols, board?.tiles, others], [10, COLS, TILES, []]);
    deepEqual(readMarks(screenOf(MARKS, layout), board, "X"), [MARKS]);
    deepEqual(readBoards(screenOf(MARKS, layout)), []);
  });
}

Deno.test("a board with a short row is not read, rather than read as a smaller one", () => {
  deepEqual(readBoards(screenOf(TILES.with(50, ""), "spaces")), []);
});

Deno.test("a status beside the board is no part of it", () => {
  const [board] = readBoards(screenOf(TILES, "spaces"));
  const lines = screenOf(MARKS, "numbers").split("\n");
  const screen = lines.with(2, `${lines[2]}    Lives: 3`).with(3, `${lines[3]}    Score: 1.50`);
  deepEqual(readMarks(screen.join("\n"), board, "X"), [MARKS]);
});

Deno.test("a counter is known by its name, before or after its number", () => {
  for (
    const screen of [
      "Lives: 2\nScore: -5.25\nBombs: 4",
      "Lives 2 Score -5.25 Bombs 4",
      "2 lives | -5.25 points | 4 bombs",
      "You have 2 lives and 4 bombs left. Your score is -5.25.",
      "[LIVES=2/3] [TOTAL SCORE=-5.25] [BOMBS LEFT=4]\nBomb range: 1\nRound score: 7.00",
      "Status: 2 lives, 4 bomb(s), score -5.25",
      "Lives: ♥♥   Score: -5.25   Bombs: 💣💣💣💣",
      "❤️ Lives: 2  ⭐ Score: -5.25  💣 Bombs: 4",
      "zoe | lives 2 | score -5.25 | bombs 4",
      "Score -5.25, 2 lives, 4 bombs",
    ]
  ) {
    const numbers = [...readScreenNumbers(screen, "zoe").values()];
    const found = (["lives", "score", "bombs"] as const).map((name) => [
      ...new Set(
        numbers.filter(({ label }) => namesCounter(label, name, {})).map(({ value }) => value),
      ),
    ]);
    deepEqual(found, [[2], [-5.25], [4]], screen);
  }
});

Deno.test("a count or a share is read, and the rules are not taken for one", () => {
  const read = (text: string) =>
    readStatements(text).map(({ kind, count, total, share }) => [kind, count, total, share?.value]);
  for (
    const text of [
      "Negative numbers 41/100 = 41.5%",
      "41.5 percent negative (41 of 100)",
      "neg: 41 out of 100, 41.5%",
      "Tiles below zero: 41/100 (41.5%)",
    ]
  ) deepEqual(read(text), [["negative", 41, 100, 41.5]], text);
  deepEqual(read("Negatives 41 (41.5%)"), [["negative", 41, undefined, 41.5]]);
  deepEqual(read("Ratio of negatives: 0.41"), [["negative", undefined, undefined, 0.41]]);
  deepEqual(read("Positive | Negative\n---\n39% | 41%").map((s) => [s[0], s[3]]), [
    ["positive", 39],
    ["negative", 41],
  ]);
  deepEqual(read("Sum of negatives: 310.41"), []);
  deepEqual(read("Negative 41% Positive 39% Special 20%").map((s) => s[3]), [41, 39, 20]);
  deepEqual(read("41% negative 39% positive 20% special").map((s) => s[3]), [41, 39, 20]);
  deepEqual(read("About 40% of the tiles are negative.\nA negative score costs 1 life."), []);
});

Deno.test("a prompt for a position is told from a menu or a pause that speaks of one", () => {
  const positions = [
    "Enter bomb position (x, y): ",
    "Row (0-9): ",
    "x y, or press q to quit\n> ",
    "Enter X (or Enter to leave): ",
    "Where next? [q] quit [t] top scores: ",
    "q) quit  t) top\nEnter row and column: ",
  ];
  const others = [
    "1. Place a bomb at a position\n2. Quit\n> ",
    "Press Enter to choose a position...",
    "Another position? (y/n) ",
  ];
  deepEqual([...positions, ...others].filter((text) => readPrompt(text).isPosition), positions);
});

Deno.test("the form of a move is read from the words that show it", () => {
  equal(moveShownIn("Commands: drop X/Y, quit"), "drop {x}/{y}");
  equal(moveShownIn("Type 'bomb <row> <col>'"), "bomb {x} {y}");
  equal(moveShownIn("Your move: "), undefined);
});

Deno.test("both referees read a number with a comma for thousands as one number", () => {
  equal(readScreenNumbers("Score: 1,234.50", "zoe").get("score #")!.value, 1234.5);
  deepEqual(allNumbers(clausesOf("Wins: 1,234 (61.7%), ties: 5")), [1234, 5]);
});
