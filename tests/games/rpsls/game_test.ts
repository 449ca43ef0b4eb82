import { computerPick, findWinner, playGame, randomSeeded } from "../../../mod.ts";
import { deepEqual, equal, match, ok, throws } from "../../support/assert.ts";
import { fc, forAll } from "../../support/property.ts";

async function play(input: string | Uint8Array) {
  return (await playGame("rpsls", ["--brief", "--seed", "9771"], input)).stdout;
}

Deno.test("findWinner knows all 25 pairs", () => {
  const items = [1, 2, 3, 4, 5];
  deepEqual(items.map((human) => items.map((computer) => findWinner(human, computer))), [
    [0, -1, 1, 1, -1],
    [1, 0, -1, -1, 1],
    [-1, 1, 0, 1, -1],
    [-1, 1, -1, 0, 1],
    [1, -1, 1, -1, 0],
  ]);
  throws(() => findWinner(0, 6), RangeError);
});

Deno.test("the computer picks each item about as often", () => {
  const prng = randomSeeded(3);
  const picks = Array.from({ length: 10_000 }, () => computerPick(prng));
  for (const item of [1, 2, 3, 4, 5]) {
    ok(Math.abs(picks.filter((pick) => pick === item).length - 2000) < 150);
  }
});

Deno.test("empty input ends the game once", async () => {
  match(
    await play(""),
    /^Welcome.*\n.*Quit\? \nWins: 0, Ties: 0, Losses: 0, Rounds played: 0, no streak\.\n$/,
  );
});

for (
  const [what, input] of [
    ["1 and then letters", "1\nabc\n"],
    ["rock with no final newline", "rock"],
    ["a move after a byte order mark", "\ufeff1\r\n"],
    ["a move padded to 4,096 bytes", `${"1".padEnd(4096)}\r\n`],
    ["a move, then a Kelvin sign for a K", "1\nroc\u212a\n"],
    ["a move, then 00", "1\n00\n1\n"],
  ]
) {
  Deno.test(`${what} plays one round`, async () =>
    match(await play(input), /Rounds played: 1, 1-game winning streak\.\n$/));
}

Deno.test("tieing and losing streaks are counted from the end", async () => {
  match(await play("1\n4\n3\n"), /2-game losing streak/);
  match(await play("4\n3\n1\n"), /3-game tieing streak/);
});

Deno.test("a line over 4,096 bytes is bad, and echoed as dots", async () => {
  match(await play("1".padEnd(4097)), /\? \.\.\.\nEnter a number/);
});

Deno.test("the echo shows control characters as question marks, but keeps tabs", async () => {
  match(await play("a\x1b[2J\0\t\x85b\n"), /\? a\?\[2J\?\t\?b\n/);
});

Deno.test("any bytes at all end in the statistics", () =>
  forAll(
    fc.uint8Array({ maxLength: 200 }),
    async (bytes) => match(await play(bytes), /\nWins: \d+, .*\.\n$/),
  ));

Deno.test("an argument that is no flag is refused", async () => {
  equal((await playGame("rpsls", ["7"])).status, 2);
});
