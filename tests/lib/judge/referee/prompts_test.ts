import { Play } from "../../../../lib/judge/referee/play.ts";
import { ABOUT_QUITTING, answersTo } from "../../../../lib/judge/referee/prompts/answers.ts";
import { experiment, type Goal, Route } from "../../../../lib/judge/referee/prompts/experiment.ts";
import { keysFor, keysToTry } from "../../../../lib/judge/referee/prompts/offers.ts";
import { readQuestion } from "../../../../lib/judge/referee/prompts/question.ts";
import type { GameSetup } from "../../../../lib/judge/referee/program.ts";
import { deepEqual, equal, ok } from "../../../support/assert.ts";
import { fakeProgram } from "../../../support/fake_program.ts";

const LEAVE = { intent: "leave", name: "Al" } as const;

Deno.test("the key to quit is read in each way of offering it", () => {
  const offers = {
    "1) Jugar 0) Salir": "0",
    "Type bye to quit": "bye",
    "(P)lay or (Q)uit?": "Q",
    "1 Play\n7 Quit": "7",
    "Play ... 1\nQuit ... 9": "9",
  };
  for (const [screen, key] of Object.entries(offers)) {
    equal(keysToTry(ABOUT_QUITTING, screen)[0], key, screen);
  }
  deepEqual(keysFor(ABOUT_QUITTING, "Ctrl+C to quit"), []);
});

Deno.test("no is found wherever it stands", () => {
  const questions = {
    "Again? (n/y)": "n",
    "One more? Answer n for no or y for yes:": "n",
    "Another round?\n1. Yes.\n2. No.": "2",
  };
  for (const [screen, key] of Object.entries(questions)) {
    equal(answersTo(readQuestion(screen), LEAVE)[0], key, screen);
  }
});

/** Asks each question until it gets one of its answers, and ends by printing them. */
function quiz(...questions: [prompt: string, ...answers: string[]][]) {
  const program = fakeProgram(function* ({ print }) {
    const given = [];
    for (const [prompt, ...answers] of questions) {
      let line;
      do print(prompt); while (!answers.includes(line = (yield)!));
      given.push(line);
    }
    print(given.join());
  });
  const opened: GameSetup[] = [];
  const open = (setup: GameSetup) => (opened.push(setup), Play.open(program, setup));
  return { open, opened, announce() {} };
}

const ending = (best = /./): Goal => ({
  answers: ({ screen }) => answersTo(readQuestion(screen), LEAVE),
  standing: ({ isWaiting, screen }) =>
    isWaiting ? "open" : best.test(screen) ? "reached" : "second-best",
});

Deno.test("an experiment finds answers in words that are not known", async () => {
  const launcher = quiz(["Jatketaanko? k tai e: ", "e"], ["Kirjoita loppu: ", "loppu"]);
  const { found } = await experiment(launcher, await launcher.open({ pin: 1 }), ending());
  deepEqual(found?.inputs, ["e", "loppu"]);
});

Deno.test("an experiment prefers the answer that shows more, and may find none", async () => {
  const launcher = quiz(["Tulokset? (j/n) ", "j", "n"]);
  const play = await launcher.open({ pin: 1 });
  deepEqual((await experiment(launcher, play, ending(/j/))).found?.inputs, ["j"]);
  deepEqual((await experiment(launcher, play, ending(/x/))).found?.inputs, ["n"]);
  const locked = quiz(["Password: ", "swordfish"]);
  equal((await experiment(locked, await locked.open({ pin: 1 }), ending())).found, undefined);
});

Deno.test("a route experiments only the first time", async () => {
  const launcher = quiz(["Jatketaanko? k tai e: ", "e"]);
  const route = new Route(launcher, ending());
  ok(await route.follow(await launcher.open({ pin: 1 })));
  const { length } = launcher.opened;
  ok(await route.follow(await launcher.open({ pin: 2 })));
  equal(launcher.opened.length, length + 1);
});

Deno.test("a route keeps a crash only if no guess avoids it", async () => {
  for (const [spared, end] of [["", "killed"], ["1", "waiting"]]) {
    const program = fakeProgram(function* ({ print }) {
      print("Farewell");
      while ((yield) === spared);
      return { kind: "killed", signal: "SIGSEGV" };
    });
    const launcher = { open: (setup: GameSetup) => Play.open(program, setup), announce() {} };
    const play = await launcher.open({ pin: 1 });
    const route = new Route(launcher, {
      ...ending(),
      standing: (at) => at.isWaiting ? "open" : "lost",
    });
    deepEqual([await route.follow(play), play.last.stop.kind], [false, end]);
  }
});
