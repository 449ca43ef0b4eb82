import { rpslsReferee } from "../../../assignments/rpsls/referee.ts";
import type { ProgramUnderTest, Stop } from "../../../lib/judge/referee/program.ts";
import { Play } from "../../../lib/judge/referee/play.ts";
import { judge } from "../../../lib/judge/referee/referee.ts";
import type { Report, Verdict } from "../../../lib/report/result.ts";
import { deepEqual, equal, match, ok } from "../../support/assert.ts";
import { fakeProgram } from "../../support/fake_program.ts";
import { fakeGame, NAMES, refereeFake, type Scene, USUAL, type Wording } from "./fake_game.ts";
import { FAULTS } from "./faults.ts";
import { FINNISH, WORDINGS } from "./wordings.ts";

const check = (report: Report, id: string) => report.checks.find((found) => found.id === id)!;
const withVerdict = ({ checks }: Report, verdict: Verdict) =>
  checks.filter((found) => found.verdict === verdict).map(({ id }) => id);
const notPassed = ({ checks }: Report) =>
  checks.filter(({ verdict }) => verdict !== "pass").map(({ id, verdict }) => `${verdict} ${id}`);

for (const [name, wording] of Object.entries(WORDINGS)) {
  Deno.test(`a correct RPSLS passes every check: ${name}`, async () => {
    deepEqual(notPassed(await refereeFake(wording)), []);
  });
}

for (const [id, faults] of Object.entries(FAULTS)) {
  Deno.test(`a fault in ${id} fails that check alone, with a game that shows it`, async () => {
    for (const [name, fault] of Object.entries(faults)) {
      const report = await refereeFake({}, fault);
      deepEqual(withVerdict(report, "fail"), [id], name);
      const { game, printed } = check(report, id).evidence!;
      await using play = await Play.open(fakeGame({}, fault), { pin: game.pin });
      for (const input of game.inputs) await play.type(input);
      const shown = play.steps.map((step) => step.printed).join("");
      ok(printed.split(/\n|\.\.\./).every((part) => shown.includes(part)), name);
    }
  });
}

Deno.test("a wrong pair is found in one round, whatever the wording", async () => {
  for (const name of ["the item wins", "beaten by", "no word for winning", "German"]) {
    const report = await refereeFake(WORDINGS[name], FAULTS.winner["one wrong pair"]);
    deepEqual(notPassed(report), ["fail winner"], name);
    const { summary, evidence } = check(report, "winner");
    equal(summary, "Lizard against Spock is called a loss.");
    deepEqual([evidence!.rule, evidence!.typed], ["Lizard poisons Spock.", ["4"]]);
  }
});

Deno.test("verdicts that are all inverted are found by words, or by what is counted", async () => {
  for (const name of ["the author is the player", "no word for winning", "Spanish"]) {
    const report = await refereeFake(WORDINGS[name], FAULTS.winner["every verdict inverted"]);
    deepEqual(notPassed(report), ["fail winner"], name);
  }
});

Deno.test("in an unknown language a wrong pair fails, and the rest needs an adapter", async () => {
  const unaided = check(await refereeFake(FINNISH), "winner");
  equal(unaided.verdict, "unread");
  match(unaided.screen!, /Voitit![^]*Hävisit/);
  deepEqual(JSON.parse(unaided.setting!), {
    outcomes: { win: ["Voitit"], tie: ["Tasapeli"], loss: ["Hävisit"] },
  });
  deepEqual(withVerdict(await refereeFake(FINNISH, FAULTS.winner["one wrong pair"]), "fail"), [
    "winner",
  ]);

  const adapter = {
    outcomes: { win: ["voitit"], tie: ["tasapeli"], loss: ["hävisit"] },
    names: { rock: ["kivi"], paper: ["paperi"], scissors: ["sakset"] },
  };
  equal(check(await refereeFake(FINNISH, {}, adapter), "winner").verdict, "pass");
  const inverted = await refereeFake(FINNISH, FAULTS.winner["every verdict inverted"], adapter);
  deepEqual(withVerdict(inverted, "fail"), ["winner"]);
});

Deno.test("numbers that are not in digits are unread, not wrong", async () => {
  for (
    const length of [(n: number) => "*".repeat(n), (n: number) => ["", "one", "two"][n] ?? "three"]
  ) {
    const report = await refereeFake({
      streak: (s, by) => `${by("Winning", "Tying", "Losing")} streak: ${length(s.streak)}`,
    });
    deepEqual(notPassed(report), ["unread streak"]);
  }
});

Deno.test("picks that a program refuses do not make the others look hidden", async () => {
  const report = await refereeFake(WORDINGS["a rival with a name, a hint and a history"], {
    refuses: (_, { pin, random }) => pin > 1 && random(4) > 0,
  });
  deepEqual(withVerdict(report, "fail"), []);
  equal(check(report, "picks").verdict, "pass");
});

Deno.test("an adapter gives what no screen tells", async () => {
  const wording: Partial<Wording> = {
    opening: [["Password: ", "swordfish"]],
    keys: ["aa", "bb", "cc", "dd", "ee"],
    menu: () => "Rock Paper Scissors Lizard Spock: ",
    between: ["Well? ", "onward"],
    quit: "enough",
  };
  const unaided = await refereeFake(wording);
  equal(unaided.played, false);
  equal(withVerdict(unaided, "unread").length, 9);
  match(check(unaided, "winner").screen!, /Password:$/);

  const adapter = {
    opening: ["swordfish"],
    keys: wording.keys,
    again: ["onward"],
    quit: ["enough"],
  };
  deepEqual(notPassed(await refereeFake(wording, {}, adapter)), ["fail menu"]);
});

Deno.test("a hidden pick is found by trying all five items against it", async () => {
  const hidden = {
    round: ({ you, by }: Scene) => `You: ${you}. ${by("You win", "Tie", "You lose")}\n`,
  };
  deepEqual(notPassed(await refereeFake(hidden)), ["fail picks"]);
  deepEqual(withVerdict(await refereeFake(hidden, FAULTS.winner["one wrong pair"]), "fail"), [
    "picks",
    "winner",
  ]);
  match(
    check(await refereeFake(hidden, FAULTS.random["never Spock"]), "random").summary,
    /never picked Spock/,
  );
  const biased = await refereeFake(hidden, FAULTS.random["Rock twice as often"]);
  deepEqual(notPassed(biased), ["fail picks", "fail random"]);
});

Deno.test("a crash on one pick leaves the other checks to run", async () => {
  const report = await refereeFake({}, FAULTS.winner["a crash on one pick"]);
  deepEqual(notPassed(report), ["fail winner"]);
  deepEqual(check(report, "winner").evidence!.typed, ["1"]);
});

Deno.test("a crash on any one of the computer's picks still lets the game be played", async () => {
  for (const item of [1, 2, 3, 4, 5]) {
    const report = await refereeFake({}, {
      round: (_, computer) => computer === item ? { kind: "killed", signal: "SIGSEGV" } : undefined,
    });
    deepEqual([report.played, withVerdict(report, "fail")], [true, ["winner"]]);
  }
});

Deno.test("bad input, and a way to quit only between rounds, are at worst notes", async () => {
  const spock = await refereeFake({}, { badInput: (line) => line === null ? undefined : 5 });
  deepEqual(notPassed(spock), ["note bad-input"]);
  match(check(spock, "bad-input").summary, /^Given a letter, the program played a round with it/);
  const spinning = await refereeFake({}, {
    badInput: (line) => line === null ? { kind: "flood" } : undefined,
  });
  deepEqual(check(spinning, "bad-input").evidence!.typed, [null]);

  const menu = () => "1) Rock 2) Paper 3) Scissors 4) Lizard 5) Spock: ";
  const asking = await refereeFake({ quit: undefined, menu, between: ["Again? (y/n) ", "y", "n"] });
  deepEqual(notPassed(asking), ["note quit"]);
  deepEqual(withVerdict(await refereeFake({ quit: undefined, menu }), "fail"), ["quit"]);
});

Deno.test("the end of input is a way to quit, if the menu says so", async () => {
  const menu = () => "1) Rock 2) Paper 3) Scissors 4) Lizard 5) Spock, or Ctrl-D to quit: ";
  deepEqual(notPassed(await refereeFake({ quit: undefined, menu })), []);
});

Deno.test("a letter that only breaks the input is no way to quit", async () => {
  const menu = "1) Rock 2) Paper 3) Scissors 4) Lizard 5) Spock: ";
  const program = fakeProgram(function* ({ print, random }) {
    let isBroken = false;
    for (let round = 0; round < 5; round++) {
      print(menu);
      const line: string | null = isBroken ? null : yield;
      isBroken = !/^-?\d+$/.test(line ?? "");
      print(NAMES[Number(line) - 1] ? `Computer: ${NAMES[random(5)]}\n` : "What?\n");
    }
  });
  equal(check(await judge(rpslsReferee, program), "quit").verdict, "fail");
});

Deno.test("an opening like the assignment's example, with no rules, is only a note", async () => {
  deepEqual(notPassed(await refereeFake({ rules: () => "" })), ["note welcome"]);
});

Deno.test("a program that is no game is not played, and not accused", async () => {
  const echo = fakeProgram(function* ({ print }) {
    print("Rock, paper, scissors, lizard or Spock? ");
    for (let line; (line = yield) !== null;) print(`You said ${line}. More? `);
  });
  const silent = fakeProgram(function* () {});
  for (const program of [echo, silent]) {
    const report = await judge(rpslsReferee, program);
    deepEqual([report.played, withVerdict(report, "unread").length], [false, 9]);
  }
});

Deno.test("fair computers pass, and each gets the same report every time", async () => {
  for (let offset = 1; offset <= 5; offset++) {
    const shifted: ProgramUnderTest = (setup) =>
      fakeGame()({ ...setup, pin: setup.pin + 1000 * offset });
    const report = await judge(rpslsReferee, shifted);
    deepEqual(notPassed(report), []);
    if (offset === 1) deepEqual(await judge(rpslsReferee, shifted), report);
  }
});

Deno.test("a crash before any input fails the welcome, and one after a guess does not", async () => {
  for (const [questions, failed] of [[0, ["welcome"]], [1, []]] as const) {
    const program = fakeProgram(function* ({ print }) {
      print("Your name? ");
      if (questions > 0) yield;
      return { kind: "killed", signal: "SIGSEGV" };
    });
    const report = await judge(rpslsReferee, program);
    deepEqual([report.played, withVerdict(report, "fail")], [false, failed]);
  }
});

Deno.test("a menu that gives only a range of numbers is a note", async () => {
  const menu = () => "Rock, Paper, Scissors, Lizard or Spock (1-5, 0 to quit): ";
  deepEqual(notPassed(await refereeFake({ menu })), ["note menu"]);
});

Deno.test("the same picks in every game are a note", async () => {
  const unseeded: ProgramUnderTest = (setup) => fakeGame()({ ...setup, pin: 1 });
  deepEqual(notPassed(await judge(rpslsReferee, unseeded)), ["note random"]);
});

Deno.test("a program that ends on a mistyped pick gets a note", async () => {
  const report = await refereeFake({}, { badInput: () => ({ kind: "exited", status: 1 }) });
  match(check(report, "bad-input").summary, /^Given a letter, the program ended\./);
});

Deno.test("a game whose length is chosen at the start, with no way to quit, is a note", async () => {
  const report = await refereeFake({
    opening: [["How many wins? ", "9"]],
    winsNeeded: 9,
    quit: undefined,
    menu: () => "1) Rock 2) Paper 3) Scissors 4) Lizard 5) Spock: ",
  });
  equal(check(report, "quit").verdict, "note");
});

const NO_QUIT = {
  quit: undefined,
  menu: () => "1) Rock 2) Paper 3) Scissors 4) Lizard 5) Spock: ",
};
const NO_CLOSING = { totals: () => "Bye\n", streak: () => "" };

Deno.test("the answer that ends the game is found however it is offered", async () => {
  const questions: Wording["between"][] = [
    ["One more? Answer n for no or y for yes: ", "y", "n"],
    ["Another round?\n1. Yes.\n2. No.\n", "1", "2"],
    ["Press y to go again ", "y", "n"],
    ["Vielä? k/e ", "k", "e"],
  ];
  for (const between of questions) {
    deepEqual(notPassed(await refereeFake({ ...NO_QUIT, between })), ["note quit"], between![0]);
  }
});

Deno.test("matches are played to their end, and judged by what they close with", async () => {
  const matches: Partial<Wording> = {
    ...NO_QUIT,
    winsNeeded: 3,
    another: ["Another match? (y/n) ", "y", "n"],
  };
  const report = await refereeFake(matches);
  deepEqual([withVerdict(report, "fail"), check(report, "statistics").verdict], [[], "pass"]);
  deepEqual(notPassed(await refereeFake({ ...matches, ...NO_CLOSING })), [
    "fail statistics",
    "fail streak",
    "note quit",
  ]);
});

Deno.test("a closing that plainly lacks the statistics fails, after one round too", async () => {
  const once = await refereeFake({ ...NO_QUIT, ...NO_CLOSING, mostRounds: 1 });
  deepEqual(notPassed(once), ["fail statistics", "fail streak", "fail quit"]);
  const strict = await refereeFake({ ...NO_QUIT, ...NO_CLOSING, mostRounds: 1 }, {
    badInput: () => ({ kind: "exited", status: 0 }),
  });
  equal(check(strict, "quit").verdict, "fail");
  const totals: Wording["totals"] = ({ wins, losses }) =>
    `You: ${wins}, Computer: ${losses}\nOf the two of us, ${
      wins > losses ? "you" : "I"
    } did well.\n`;
  const partial = await refereeFake({ ...NO_CLOSING, totals });
  deepEqual(notPassed(partial), ["fail statistics", "fail streak"]);
});

Deno.test("a game is played with letters for names, or with no plain outcome", async () => {
  const keys = [..."RPSLV"];
  const letters = await refereeFake({
    keys,
    names: keys,
    rules: () => "",
    menu: () => "Throw one of R P S L V, or 0 to quit: ",
  });
  deepEqual([check(letters, "menu").verdict, check(letters, "winner").verdict], ["fail", "pass"]);
  const vague = await refereeFake({ round: () => "You lose badly, pal\n" });
  deepEqual([vague.played, check(vague, "picks").verdict], [true, "unread"]);
});

Deno.test("a key that was only guessed proves nothing about quitting", async () => {
  const menu = () => `You may stop when you like.\n${NO_QUIT.menu()}`;
  equal(check(await refereeFake({ quit: "enough", menu }), "quit").verdict, "unread");
  const unoffered = { ...NO_QUIT, ...NO_CLOSING, quit: "exit" };
  equal(check(await refereeFake(unoffered), "quit").verdict, "pass");
  const strict = await refereeFake(unoffered, { badInput: () => ({ kind: "exited", status: 1 }) });
  equal(check(strict, "statistics").verdict, "unread");
  const asking = await refereeFake({ leaving: [["Password: ", "swordfish"]] });
  deepEqual([withVerdict(asking, "fail"), check(asking, "quit").verdict], [[], "unread"]);
});

Deno.test("the number after the menu's last, and a long name, are tried", async () => {
  const six = await refereeFake({}, { badInput: (line) => line === "6" ? 5 : undefined });
  const { summary, evidence } = check(six, "bad-input");
  deepEqual([summary, evidence!.typed], [
    "Given the number 6, the program played a round with it.",
    ["6"],
  ]);
  const long = await refereeFake({ opening: [["Your name? "]] }, {
    answer: (name) => name!.length > 19 ? { kind: "killed", signal: "SIGABRT" } : undefined,
  });
  deepEqual(notPassed(long), ["note bad-input"]);
});

Deno.test("a tie that names only the computer's pick is a note, and one that names none fails", async () => {
  const withTie = (tie: (scene: Scene) => string) =>
    refereeFake({ round: (scene) => scene.outcome ? USUAL.round(scene) : tie(scene) });
  deepEqual(notPassed(await withTie(({ cpu }) => `Computer: ${cpu}. A tie.\n`)), ["note picks"]);
  deepEqual(notPassed(await withTie(() => "A tie.\n")), ["fail picks"]);
});

Deno.test("a correct program takes few games", async () => {
  let games = 0;
  await judge(rpslsReferee, fakeGame(), {}, (_, started) => games = started);
  ok(games <= 21, `${games} games`);
});

Deno.test("a list of the rounds does not stand in for the counts", async () => {
  const report = await refereeFake(WORDINGS["a list of the rounds at the end"], {
    closing: ({ ties, streak }) => ({ ties: Math.max(0, ties - 1), streak: streak - 1 }),
  });
  deepEqual(notPassed(report), ["fail statistics", "fail streak"]);
});

Deno.test("a prompt alone is no proof of a welcome, even in a game of one round", async () => {
  const program = fakeProgram(function* ({ print, random }) {
    print("Enter a letter for your play (r, p, s, l, k): ");
    const [mine, its] = ["rpslk".indexOf((yield) ?? "?"), random(5)];
    print(`You: ${NAMES[mine]}. Computer: ${NAMES[its]}. ${mine === its ? "A tie" : "You win"}.\n`);
  });
  equal(check(await judge(rpslsReferee, program), "welcome").verdict, "unread");
});

Deno.test("a question that can never be answered is no way to quit", async () => {
  const program = fakeProgram(function* ({ print, random }) {
    print("Welcome!\n1 Rock, 2 Paper, 3 Scissors, 4 Lizard, 5 Spock\n");
    while (true) {
      print("Pick: ");
      const [line, its] = [yield, random(5)];
      if (line === null) return;
      const mine = NAMES[Number(line) - 1];
      // A pick that it refuses by mistake looks like the end of a match.
      if (!mine || its === 4) print("That is no pick.\n");
      else print(`You: ${mine}. Computer: ${NAMES[its]}. You win!\nPlay again? (y/n): `);
    }
  });
  equal(check(await judge(rpslsReferee, program), "quit").verdict, "unread");
});

Deno.test("a heading that every round has is no proof of a welcome, unless it names the game", async () => {
  const under = (heading: string) =>
    refereeFake({ welcome: "", rules: () => "", menu: (s) => `${heading}\n${USUAL.menu(s)}` });
  deepEqual(notPassed(await under("These are your options")), ["unread welcome"]);
  const menu = () => "Send 1 rock 2 paper 3 scissors 4 lizard 5 spock. The game ends on 0.";
  ok(notPassed(await refereeFake({ welcome: "", menu })).join().includes("welcome"));
  deepEqual(notPassed(await under("== RPSLS ==")), ["note welcome"]);
});

Deno.test("the evidence of a round goes on past its confirmation", async () => {
  const wording = WORDINGS["a pick that yes takes back"];
  const report = await refereeFake(wording, FAULTS.winner["one wrong pair"]);
  deepEqual(check(report, "winner").evidence!.typed, ["4", "n"]);
});

Deno.test("a game with numbers for all its names is played, and its rules are not blamed", async () => {
  for (const keys of [[..."12345"], [..."30142"]]) {
    const menu = () => `Your pick (${keys.includes("0") ? "" : "1-5, or "}9 to quit): `;
    const report = await refereeFake({ keys, names: keys, rules: () => "", quit: "9", menu });
    deepEqual(withVerdict(report, "fail"), ["menu", "picks"]);
    equal(check(report, "statistics").verdict, "pass");
  }
});

Deno.test("a pick that only some rounds hide leaves the other checks to pass", async () => {
  const round = (scene: Scene) =>
    scene.outcome < 0 ? `You: ${scene.you}. You lose.\n` : USUAL.round(scene);
  deepEqual(notPassed(await refereeFake({ round })), ["fail picks"]);
});

Deno.test("the planned games keep clear of the pairs that crash", async () => {
  const report = await refereeFake({}, {
    round: (pick, computer) =>
      pick === 4 && computer > 3 ? { kind: "killed", signal: "SIGSEGV" } : undefined,
  });
  deepEqual(notPassed(report), ["fail winner"]);
});

Deno.test("a menu that comes before every round is left before the first one too", async () => {
  const hub = ["1. Play\n2. Quit\nSelect: ", "1", "2"] as const;
  const leaving = (stop: Stop) =>
    refereeFake({ ...NO_QUIT, opening: [hub], between: hub }, {
      answer: (line) => line === "2" ? stop : undefined,
    });
  deepEqual(notPassed(await leaving({ kind: "exited", status: 0 })), []);
  deepEqual(notPassed(await leaving({ kind: "killed", signal: "SIGFPE" })), ["fail quit"]);
});

Deno.test("an adapter is suggested only with what the program offers", async () => {
  const endless = await refereeFake({ ...NO_QUIT, menu: () => `Please.\n${NO_QUIT.menu()}` });
  equal(check(endless, "statistics").setting, undefined);
  const locked = await refereeFake({ leaving: [["Password: ", "swordfish"]] });
  equal(check(locked, "quit").setting, '{"quit":["0"]}');
  equal(
    check(await refereeFake({ round: () => "You lose badly, pal\n" }), "picks").setting,
    undefined,
  );
});

Deno.test("a word that was misread as the key to quit proves nothing", async () => {
  const hints = [
    ["To exit, key in stop", "stop", "pass"],
    ["Give a negative number to quit", "-1", "pass"],
    ["Best of 9 - leave with z", "z", "pass"],
    ["To exit, type in the password", "swordfish", "unread"],
    ["(Q)uit", "exit", "fail"],
    ["0 to quit", "-1", "fail"],
  ];
  for (const [hint, quit, verdict] of hints) {
    const report = await refereeFake({ quit, menu: () => `${NO_QUIT.menu()}\n${hint}: ` });
    equal(check(report, "quit").verdict, verdict, hint);
  }
});

Deno.test("a name that is left over from an earlier round does not pass", async () => {
  let name = "Rock";
  const round = ({ you, cpu, outcome }: Scene) => {
    if (cpu !== "Scissors" && cpu !== "Lizard") name = cpu;
    const winner = outcome > 0 ? `${you} wins => You` : "Spock wins => Computer";
    return `You took ${you}\nComputer took ${name}\n${you} meets ${name}\n${winner} wins\n`;
  };
  const report = await refereeFake({ round });
  equal(check(report, "picks").verdict, "unread");
  match(check(report, "random").summary, /never picked Scissors or Lizard/);
});

Deno.test("a round in which only one key works is not taken for the opening", async () => {
  for (const item of [1, 2, 3, 4, 5]) {
    const report = await refereeFake({
      menu: (s) => `${USUAL.menu(s)}\nWell? `,
      between: ["Again? (y/n) ", "y", "n"],
    }, {
      round: (pick, computer) =>
        computer === item && pick !== item ? { kind: "killed", signal: "SIGSEGV" } : undefined,
    });
    deepEqual([report.played, check(report, "winner").evidence!.typed.length], [true, 1]);
    equal(check(report, "picks").verdict, "pass");
  }
});

Deno.test("statistics are not missing while a closing menu may still hold them", async () => {
  const closingWith = (menu: string) => refereeFake({ ...NO_CLOSING, leaving: [[menu]] });
  deepEqual(notPassed(await closingWith("1) Totals\n2) Streak\n3) Exit\n")), [
    "unread statistics",
    "unread streak",
  ]);
  deepEqual(notPassed(await closingWith("1) Play\n2) Rules\n3) Exit\n")), [
    "fail statistics",
    "fail streak",
  ]);
});

Deno.test("a name that is not known is not taken for a tie", async () => {
  const renamed = (sides: readonly ("you" | "cpu" | "top" | "under")[]) => ({
    scene: (scene: Scene) =>
      Object.fromEntries(sides.map((side) => [side, scene[side].replace("Lizard", "Wombat")])),
  });
  const round = ({ you, cpu, by }: Scene) =>
    `You chose ${you} and I chose ${cpu}. ${by("Hooray!", "A draw.", "I win!")}\n`;
  for (const wording of [{ round }, WORDINGS["the item wins"]]) {
    const report = await refereeFake(wording, renamed(["you", "cpu", "top", "under"]));
    deepEqual([withVerdict(report, "fail"), check(report, "picks").verdict], [[], "unread"]);
  }
  const report = await refereeFake(WORDINGS["several phrases for each outcome"], renamed(["cpu"]));
  deepEqual(withVerdict(report, "fail"), ["picks"]);
});
