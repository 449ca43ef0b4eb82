import { playFromMenu } from "../../games/menu.ts";
import { playGame } from "../../mod.ts";
import { deepEqual, match, ok } from "../support/assert.ts";
import { click, KEYS, onTerminal } from "../support/fake_terminal.ts";

const MENU =
  /^Reprise\n\n.*Daily.*\n.*Hunt.*\n.*Puzzle.*\n.*RPSLS.*\n.*Scores.*\n.*Bomber.*\n\nToday's hunt is .*\nStreak: 0/;

Deno.test("each entry opens with no name or size, and returns to the menu", async () => {
  await using menu = await onTerminal((host) => playFromMenu(host, "-ada"));
  const entries = [
    [KEYS.enter, /Daily hunt/],
    ["h", /hidden exit/],
    ["3", /Target/],
    [
      click(6, 5),
      /Computer {2}0/,
    ],
    [KEYS.down + " ", /Streak: 0 days/],
    ["b", /Negative numbers/],
  ] as const;
  for (const [keys, shown] of entries) {
    match(await menu.screen.text(), MENU);
    match(await menu.press(keys), shown);
    await menu.press("q");
  }
  await menu.press("q");
  ok(await menu.screen.isRestored());
});

Deno.test("on a pipe the menu and its games are lines", async () => {
  const { status, stdout, stderr } = await playGame(
    (_args, host) => playFromMenu(host, "ada"),
    [],
    "9\nRPSLS\n1\n0\n5\n",
  );
  deepEqual([status, stderr], [0, ""]);
  match(stdout, /Rounds played: 1[^]*Choose 1 to 6, or quit: 5\nThe daily hunt\nStreak/);
});
