import { abnormalEnd, type Play } from "../../../../lib/judge/referee/play.ts";
import type { GameSetup } from "../../../../lib/judge/referee/program.ts";
import { judge, type Referee } from "../../../../lib/judge/referee/referee.ts";
import { fail, pass } from "../../../../lib/report/result.ts";
import { deepEqual, match } from "../../../support/assert.ts";
import { fakeProgram, type Script } from "../../../support/fake_program.ts";

const CRASH = { kind: "killed", signal: "SIGSEGV" } as const;

/** Its one check wants "ok" after "a". It also types "b", which no check looks at. */
const referee: Referee<Play> = {
  game: "test",
  settings: {},
  terminal: { columns: 80, rows: 24 },
  async observe(launcher) {
    await using play = await launcher.open({ pin: 1 });
    await play.type("a");
    await using other = await launcher.open({ pin: 2 });
    await other.type("b");
    return play;
  },
  checks: [{
    id: "ok",
    title: "It says ok",
    judge: (play) =>
      play.last.printed === "ok" && !abnormalEnd(play.last)
        ? pass("It did.")
        : fail("It did not.", play.evidence({ rule: "Say ok.", expected: "ok" })),
  }],
};

/** The script is told how many games came before it. */
async function report(scriptFor: (game: number, setup: GameSetup) => Script) {
  let games = 0;
  const { checks } = await judge(referee, (setup) => fakeProgram(scriptFor(games++, setup))(setup));
  return { verdicts: checks.map(({ id, verdict }) => `${id} ${verdict}`), last: checks.at(-1)! };
}

function saying(text: string): Script {
  return function* ({ print }) {
    yield;
    print(text);
  };
}

const hanging: Script = function* () {
  yield;
  return { kind: "timeout" };
};

// deno-lint-ignore require-yield
const crashing: Script = function* () {
  return CRASH;
};

Deno.test("a failure stands only if it comes again", async () => {
  deepEqual((await report(() => saying("no"))).verdicts, ["ok fail"]);
  deepEqual((await report((game) => game === 0 ? hanging : saying("ok"))).verdicts, ["ok pass"]);
  deepEqual((await report((game) => saying(game === 0 ? "no" : "ok"))).verdicts, ["ok unread"]);
  deepEqual((await report((game) => saying(`no ${game}`))).verdicts, ["ok fail"]);
});

Deno.test("a hang under a shortened limit is tried again with the whole limit", async () => {
  const slow = await report((_, { timeLimit }) => timeLimit === "whole" ? saying("ok") : hanging);
  deepEqual(slow.verdicts, ["ok unread"]);
  deepEqual((await report(() => hanging)).verdicts, ["ok fail"]);
});

Deno.test("a crash at the start that only a pin brings about is not the program's", async () => {
  const pinned = await report((_, { isUnpinned }) => isUnpinned ? saying("ok") : crashing);
  deepEqual(pinned.verdicts, ["ok unread"]);
  const unlucky = await report((_, { pin, isUnpinned }) =>
    pin === 1 && !isUnpinned ? crashing : saying("ok")
  );
  deepEqual(unlucky.verdicts, ["ok fail"]);
  deepEqual((await report(() => crashing)).verdicts, ["ok fail"]);
});

Deno.test("a crash that no check claims is reported, at no cost", async () => {
  const { verdicts, last } = await report(() =>
    function* ({ print }) {
      return (yield) === "b" ? CRASH : print("ok");
    }
  );
  deepEqual(verdicts, ["ok pass", "crash note"]);
  match(last.summary, /crashed \(SIGSEGV\) after b was typed/);
});

Deno.test("of many hangs, only the first few are waited out again", async () => {
  const [check] = referee.checks;
  const checks = Array.from({ length: 20 }, (_, n) => ({ ...check, id: `ok${n}` }));
  let replays = 0;
  const report = await judge({ ...referee, checks }, (setup) => {
    replays += Number(setup.timeLimit === "whole");
    return fakeProgram(hanging)(setup);
  });
  deepEqual([replays, report.checks.every(({ verdict }) => verdict === "fail")], [3, true]);
});
