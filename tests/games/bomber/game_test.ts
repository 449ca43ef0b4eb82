import { main } from "../../../games/bomber.ts";
import { parseCommand, parseScoresWanted } from "../../../games/bomber/lines/commands.ts";
import { playGame } from "../../../mod.ts";
import { deepEqual, doesNotMatch, equal, match, ok } from "../../support/assert.ts";
import { onTerminal } from "../../support/fake_terminal.ts";
import { playBomber, WIN, withLog } from "../../support/games.ts";
import { fc, forAll, textFrom } from "../../support/property.ts";

const BOARD = { rows: 10, cols: 12 };

for (
  const [args, message] of Object.entries({
    "alice 9 10": /N, the rows, must be a whole number of at least 10, not "9"/,
    "alice ten 10": /not "ten"/,
    "alice -5 10": /not "-5"/,
    "alice 10 10.5": /M, the columns, .* not "10.5"/,
    "alice 1e3 10": /not "1e3"/,
    "alice 100000 100000": /"100000x100000" is too large.*25,000,000/,
    "alice 10 10 --seed 18446744073709551616": /--seed must be .* to 18446744073709551615/,
    "alice 10 10 --seed=-1": /--seed must be/,
    "alice 10 10 --fast": /unknown flag "--fast"/,
    "alice 10": /try: reprise bomber alice 10 10/,
    "Ada Lovelace 10 10": /quote a name with spaces/,
    "--top 0": /--top must be/,
    "a\x1bb 10 10": /NAME must be .* not "a\?b"/,
    "\u3000 10 10": /not all blank/,
    [`${"x".repeat(33)} 10 10`]: /1 to 32 characters/,
  })
) {
  Deno.test(`bomber ${JSON.stringify(args)} gets one clear line and status 2`, async () => {
    const { status, stdout, stderr } = await playBomber(args);
    deepEqual([status, stdout, stderr.split("\n").length], [2, "", 2]);
    match(stderr, message);
  });
}

Deno.test("a name stays as typed, and its length is in code points", async () => {
  for (const name of ["007", "1e3", "😀".repeat(32)]) {
    match(
      (await playBomber(`${name} 10 10 --seed 1`, WIN.input)).stdout,
      new RegExp(`for ${name}: 112`),
    );
  }
});

Deno.test("a position has several spellings", () => {
  for (const line of ["0 11", "0,11", "( 0, 11 )", "(0\t11)", "000 , 011"]) {
    deepEqual(parseCommand(line, BOARD), { kind: "bomb", position: { row: 0, col: 11 } });
  }
  for (
    const line of [
      "10 0",
      "0 12",
      "(0 1",
      "((0 1))",
      "0,,1",
      "+0 1",
      "٠ ١",
      "0\u00a01",
      "top -1",
      "top 00",
    ]
  ) {
    equal(parseCommand(line, BOARD).kind, "bad", line);
  }
});

Deno.test("after a game, a number or top shows scores, and nothing, 0 or quit leaves", () => {
  deepEqual(["3", "TOP 4", "top", "", "00", "Exit", null].map(parseScoresWanted), [
    3,
    4,
    10,
    0,
    0,
    0,
    0,
  ]);
  deepEqual(["top 0", "x", "-1"].map(parseScoresWanted), [undefined, undefined, undefined]);
});

Deno.test("any line parses, and a position is always on the board", () =>
  forAll(textFrom("0", "9", "11", "9".repeat(400), " ", ",", "(", ")", "top", "\t"), (line) => {
    const command = parseCommand(line, BOARD);
    ok(command.kind !== "bomb" || command.position.row < 10 && command.position.col < 12);
  }, 2000));

Deno.test("input that ends mid-game ends it once, and logs nothing", async () => {
  const { stdout, log } = await withLog([], WIN.args, "2 9");
  match(
    stdout,
    /Bombs: 4\n\nEnter bomb position \(x, y\): \nYou left the game; it is not recorded\.\n$/,
  );
  equal(log, "");
});

Deno.test("any arguments end in status 0 or 2", () => {
  const word = fc.constantFrom(
    "a",
    "10",
    "12",
    "0",
    "-1",
    "",
    "--",
    "--top",
    "--seed",
    "--log",
    "--top=2",
  );
  return forAll(fc.array(word, { maxLength: 6 }), async (args) => {
    ok([0, 2].includes((await playGame("bomber", args)).status));
  }, 500);
});

Deno.test("a terminal gets numbers around the boards, a legend and colour", async () => {
  await using game = await onTerminal((host) => main(WIN.args.split(" "), host), { rows: 60 });
  const text = await game.press("2 9\n");
  match(text, /^ +0 +1 +2 .* 9\n0 +\$ +14\.73/);
  match(text, /x is the row and y the column/);
  match(text, /\n {3}0 1 2 3 4 5 6 7 8 9\n0 {2}X X X X X X X X X X\n1 {2}X X X X X X X X \+ -\n/);
  ok(game.screen.hasColour());
});

Deno.test("without colour, a wide board stacks its column numbers and gets a note", async () => {
  await using game = await onTerminal((host) => main(["a", "10", "30"], host), { colour: false });
  const text = await game.screen.text();
  match(text, /\n {23}1 1 1 .* 2 2\n {3}0 1 2 .* 8 9\n0 {2}X X/);
  doesNotMatch(text, /Note/);
  equal(game.screen.hasColour(), false);
  await game.press("q\n");
  match(
    (await game.done).stderr.join("\n"),
    /needs 212 columns and 11 lines, and the window has 80 and 24.\nWith --screen it scrolls/,
  );
});

Deno.test("in a short window, what a bomb brought stands beside the prompt", async () => {
  const args = "alice 16 16 --mode hunt --seed 5".split(" ");
  await using game = await onTerminal((host) => main(args, host));
  match(await game.press("7 7\n"), /Bombs: 4 .*\n.*points\nWarm: the exit is .*\nEnter bomb/);
});

Deno.test('"values" shows a classic board again, and never a hidden one', async () => {
  const { stdout } = await playBomber(WIN.args, "Values\n");
  const values = stdout.slice(0, stdout.indexOf("\n\n") + 1);
  ok(stdout.includes(`Values\n${values}Enter bomb`));
  match((await playBomber(`${WIN.args} --mode hunt`, "values\n")).stdout, /values\nEnter a row/);
});

for (const flags of ["", " --mode packs"]) {
  Deno.test(`on 80x24, the first prompt of a 10x10${flags} has everything in view`, async () => {
    await using game = await onTerminal((host) => main((WIN.args + flags).split(" "), host));
    const text = await game.screen.text();
    match(
      text,
      /^ +0 +1 .* 9\n(\d .*\d\.\d\d.*\n){10} +0 1 .* 9\n(\d {2}(X ){9}X.*\n){10}Gather .*\nEnter bomb position/,
    );
    match(text, /Negative numbers 40\/100[^]*Positive numbers[^]*Special tiles[^]*Lives: 3/);
  });
}
