import { dailyBoard, dayOfSeed } from "../../../games/bomber/daily/board.ts";
import { program } from "../../../games/bomber/daily/program.ts";
import { recordingHost } from "../../../lib/replay/record/game.ts";
import { type Host, playGame } from "../../../mod.ts";
import { deepEqual, doesNotMatch, equal, match, ok } from "../../support/assert.ts";
import { slowTest } from "../../support/full_run.ts";
import { followHints, tenYears } from "../../support/daily.ts";
import { playFromMenu } from "../../../games/menu.ts";
import { onTerminal } from "../../support/fake_terminal.ts";

const DAY = "2026-12-25";
const { lines: WIN } = followHints(DAY);

/** Runs the command once for each visit, on its day, with one daily log that starts as `log`. */
async function visit(
  visits: { day?: string; args?: string[]; input?: string[] }[],
  log: string[] = [],
) {
  const results = [];
  const openLog = () => ({
    name: "daily log",
    exists: () => Promise.resolve(true),
    read: () => log.map((line) => new TextEncoder().encode(`${line}\n`)),
    append: (line: string) => Promise.resolve(void log.push(line)),
  });
  for (const { day = DAY, args = [], input = [] } of visits) {
    const now = () => Date.parse(`${day}T23:59:59Z`);
    results.push(
      await playGame(
        (args, host) =>
          program.main(args, {
            ...host,
            now,
            openLog,
            ask: (prompt, compose) => compose?.() ?? host.ask(prompt),
          }),
        args,
        input.join(""),
      ),
    );
  }
  return { log, results, last: results.at(-1)!.stdout };
}

const won = (date: string, bombs: number) =>
  JSON.stringify({ v: 1, date, moves: Array(bombs).fill([0, 0]), bot: 4, result: "win" });

slowTest(
  "across ten years the opening is safe, and the hint wins late with a bomb to spare",
  () => {
    for (const day of tenYears(29)) {
      const { isSafe, end, botBombs } = followHints(day);
      ok(isSafe && end.ending === "exit" && end.bombs > 0 && botBombs >= 4, day);
      equal(end.moves.length, botBombs);
    }
  },
);

Deno.test("no past day changes: these are the seeds and the bot's results that players have met", () => {
  const boards = tenYears(365).map(dailyBoard).map(({ setup, botBombs }) =>
    `${setup.seed} ${botBombs}`
  );
  deepEqual(boards, [
    "20260101000001 4",
    "20270101000005 4",
    "20280101000016 4",
    "20281231000003 4",
    "20291231000008 4",
    "20301231000002 4",
    "20311231000008 4",
    "20321230000016 4",
    "20331230000000 4",
    "20341230000011 5",
    "20351230000007 4",
  ]);
});

Deno.test("any date of the calendar has a hunt, and nothing else is a date", async () => {
  for (const day of ["0000-01-01", "2024-02-29", "9999-12-31"]) {
    equal(dayOfSeed(dailyBoard(day).setup.seed), day);
  }
  for (const day of ["2026-02-30", "2026-1-5", "25/12/2026", "+020260-01-01"]) {
    const { status, stderr } = await playGame("daily", ["--date", day]);
    equal(status, 2);
    match(stderr, /--date must be a day such as/);
  }
});

Deno.test("the first attempt counts, and ends with the streak, a histogram and a line to share", async () => {
  const { last } = await visit([{ input: WIN }], [
    won("2026-12-22", 4),
    won("2026-12-23", 3),
    won("2026-12-24", 7),
  ]);
  match(
    last,
    /You win!\nYou needed (\d) bombs\. The bot needed \1: you match it\.\n\nStreak: 4 days\. Played: 4\.\n/,
  );
  match(
    last,
    /2\+ fewer 0\n 1 fewer # 1\nthe same ## 2 today\n {2}1 more 0\n 2\+ more # 1\n {4}lost 0\n/,
  );
  match(last, /\n\nReprise daily 2026-12-25: (\d) bombs, bot \1, streak 4\n$/);
});

Deno.test("a day missed or lost ends the streak", async () => {
  const lost = won("2026-12-24", 5).replace("win", "loss");
  for (const earlier of [[won("2026-12-23", 4)], [won("2026-12-23", 4), lost]]) {
    match((await visit([{ input: WIN }], earlier)).last, /streak 1\n$/);
  }
});

Deno.test("an attempt that was left shows nothing hidden, and resumes", async () => {
  const { results, last, log } = await visit([{ input: [WIN[0], "undo\n", "hint\n"] }, {
    input: WIN.slice(1),
  }]);
  doesNotMatch(results[0].stdout, /\*|exit was|Hint|taken back|Reprise daily/);
  match(last, /goes on from where you left[^]*you match it[^]*streak 1\n$/);
  equal(log.length, WIN.length);
});

Deno.test("a later attempt and --date are practice, and change nothing", async () => {
  const { results, log } = await visit([{ input: WIN }, { input: ["undo\n", "0 0\n", "hint\n"] }, {
    day: "2026-12-26",
    args: ["--date", DAY],
    input: WIN,
  }]);
  equal(log.length, WIN.length);
  match(results[1].stdout, /This is practice[^]*no bomb to take back[^]*Hint: [^]*streak 1\n$/);
  match(results[2].stdout, /Streak: 1 day\.[^]*, practice\n$/);
});

Deno.test("a daily log as editors save it reads like a clean one, and damage gets a warning", async () => {
  const log = [
    `\ufeff${won("2026-12-24", 4).replace("win", "WIN")}\r`,
    "",
    '{"v":1,"date":"2026-12-2',
    won("2026-12-23", 4).replace(":1", ":2"),
  ];
  const { results: [{ stdout, stderr }] } = await visit([{ input: WIN }], log);
  match(stdout, /streak 2\n$/);
  match(stderr, /skipped 2 damaged or newer lines/);
});

Deno.test("an attempt that cannot be saved is played to its end, and the status is 1", async () => {
  const openLog = () => ({
    name: "full",
    exists: () => Promise.resolve(true),
    read: () => [],
    append: () => Promise.reject(new Error("No space")),
  });
  const broken = (host: Host) => ({ ...host, openLog, now: () => Date.parse(DAY) });
  const attempt = (input: string) =>
    playGame((args, host) => program.main(args, broken(host)), [], input);
  const { status, stdout, stderr } = await attempt(WIN.join(""));
  deepEqual([status, stderr], [1, "daily: cannot save the attempt to full: No space\n"]);
  match(stdout, /You win!/);
  match((await attempt(WIN[0])).stdout, /You left the hunt\.\n$/);
});

Deno.test("a recording names its date", async () => {
  let transcript = "";
  const recorded = (host: Host) =>
    recordingHost(program, { positionals: [], flags: {} }, host, (text) => transcript += text);
  await playGame((args, host) => program.main(args, recorded(host)), [], "0 0\n");
  equal(transcript, "# format: 1\n# run: daily --date 2000-01-01\n0 0\n");
});

Deno.test("on the full screen it opens with a clue, and ends with the record and a retry", async () => {
  await using game = await onTerminal((host) => program.main([], host));
  const opening = await game.screen.text();
  match(opening, /^Clue: (hot|warm|cold) .*Bombs used 1 +Bot \d +Bombs left \d\nLives/);
  match(opening, /\n15 .*\n\n(Hot|Warm|Cold): [^]*first attempt counts/);
  for (const line of followHints("2000-01-01").lines) {
    const [row, col] = line.split(" ").map(Number);
    await game.press("g", "\x1b[H", "j".repeat(row), "l".repeat(col), "\r");
  }
  match(
    await game.screen.text(),
    /Streak: 1 day[^]*the same │█ 1 day \(today\)[^]*you match it[^]*r practise/,
  );
  match(await game.press("r"), /Practice/);
  match(await game.press("q"), /Reprise daily 2000-01-01: \d bombs, bot \d, streak 1\n/);
});

Deno.test("a finished hunt opens on its result, and the menu tells of it", async () => {
  const moves = [
    [7, 7],
    ...followHints("2000-01-01").lines.map((line) => line.split(" ").map(Number)),
  ];
  const won = JSON.stringify({ date: "2000-01-01", moves, bot: moves.length, result: "win" });
  await using menu = await onTerminal(async (host) => {
    await host.openLog(undefined, "daily").append(won);
    return playFromMenu(host, "ada");
  });
  match(await menu.screen.text(), /Today's hunt is done.*you match it.\nStreak: 1 day/);
  match(await menu.press("1"), /^Bombs used \d[^]*\n15 [^]*You win![^]*r practise/);
  match(await menu.press("r"), /Practice[^]*\n15 [^]*This is practice/);
  await menu.press("q");
  match(await menu.press("5"), /judged on bombs[^]*None yet/);
});
