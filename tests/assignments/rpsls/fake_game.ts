// RPSLS as someone else might write it: a wording, and the faults to plant in it.

import { findWinner } from "../../../games/rpsls/rules/items.ts";
import { rpslsReferee } from "../../../assignments/rpsls/referee.ts";
import type { Stop } from "../../../lib/judge/referee/program.ts";
import { judge } from "../../../lib/judge/referee/referee.ts";
import { fakeProgram, type Script, type World } from "../../support/fake_program.ts";

export const NAMES = ["Rock", "Paper", "Scissors", "Lizard", "Spock"];

export interface Score {
  wins: number;
  ties: number;
  losses: number;
  rounds: number;
  streak: number;
  kind: number;
  longest: number;
  firstKind?: number;
}

const NO_SCORE: Score = { wins: 0, ties: 0, losses: 0, rounds: 0, streak: 0, kind: 0, longest: 0 };

export interface Scene extends Score {
  you: string;
  cpu: string;
  outcome: number;
  /** The winning item, and the losing one. */
  top: string;
  under: string;
  /** Every round so far, in the usual wording. */
  history: string[];
  /** Chooses by the outcome. */
  by<Value>(win: Value, tie: Value, loss: Value): Value;
  any(...texts: string[]): string;
}

/** A question, and the answers that it takes. Any answer will do if none is listed. */
type Question = readonly [prompt: string, ...answers: string[]];

export interface Wording {
  names: string[];
  keys: string[];
  quit?: string;
  welcome: string;
  rules(names: string[]): string;
  opening: Question[];
  menu(score: Score): string;
  /** Asked after each pick. Its second answer, if it has one, takes the pick back. */
  confirming?: Question;
  round(scene: Scene): string;
  /** Asked after each round. Its second answer, if it has one, ends the game. */
  between?: Question;
  winsNeeded?: number;
  /** Ends the game in place of the next pick, once that has been asked for. */
  endsLate?(score: Score): boolean;
  mostRounds?: number;
  /** Asked after the statistics. Its first answer starts another game. */
  another?: Question;
  /** What that game takes over from the last. */
  kept?(score: Score): Partial<Score>;
  leaving: Question[];
  totals(score: Score, history?: string[]): string;
  streak(score: Score, by: Scene["by"]): string;
}

export const USUAL: Wording = {
  names: NAMES,
  keys: ["1", "2", "3", "4", "5"],
  quit: "0",
  welcome: "Welcome, challenger!\n",
  rules: (names) =>
    names.flatMap((a, i) =>
      names.filter((_, j) => findWinner(i + 1, j + 1) > 0).map((b) => `${a} beats ${b}.\n`)
    ).join(""),
  opening: [],
  menu: () => "1) Rock 2) Paper 3) Scissors 4) Lizard 5) Spock 0) Quit: ",
  round: ({ you, cpu, by }) =>
    `You: ${you}, Computer: ${cpu}. ${by("You win!", "A tie.", "You lose.")}\n`,
  leaving: [],
  totals: (s) => `Wins: ${s.wins}, Ties: ${s.ties}, Losses: ${s.losses}, Rounds: ${s.rounds}\n`,
  streak: (s, by) => `${s.streak}-game ${by("winning", "tying", "losing")} streak\n`,
};

export interface Faults {
  wording?(wording: Wording): Partial<Wording>;
  computer?(
    fair: number,
    pick: number,
    last: { pick: number; computer: number },
    world: World,
  ): number;
  outcome?(right: number, pick: number, computer: number, world: World): number;
  scene?(scene: Scene, names: string[]): Partial<Scene>;
  /** Changes the score after a round. */
  score?(score: Score, before: Score): void;
  /** Changes the score that is printed at the end. */
  closing?(score: Score): Partial<Score>;
  round?(pick: number, computer: number): Stop | undefined;
  /** Changes the score when the answer after a round ends the game. */
  declined?(before: Score): Score;
  quit?(score: Score): Stop | "ignore" | undefined;
  answer?(line: string | null): Stop | undefined;
  badInput?(line: string | null): Stop | number | undefined;
  refuses?(pick: number, world: World): boolean;
}

function* ask(print: World["print"], [prompt, ...answers]: Question) {
  while (true) {
    print(prompt);
    const line: string | null = yield;
    if (line === null || answers.length === 0 || answers.includes(line)) return line;
    print("Please answer the question.\n");
  }
}

const chooser = (outcome: number): Scene["by"] => (win, tie, loss) => [loss, tie, win][outcome + 1];

function tally(score: Score, outcome: number) {
  score[chooser(outcome)("wins", "ties", "losses") as "wins"]++;
  score.rounds++;
  score.streak = outcome === score.kind ? score.streak + 1 : 1;
  score.kind = outcome;
  score.firstKind ??= outcome;
  score.longest = Math.max(score.longest, score.streak);
}

export function fakeGame(changes: Partial<Wording> = {}, faults: Faults = {}) {
  const right = { ...USUAL, ...changes };
  const wording = { ...right, ...faults.wording?.(right) };
  const { names, keys } = wording;
  function* playGame(world: World, score: Score): ReturnType<Script> {
    const { print, random } = world;
    const history: string[] = [];
    let last = { pick: 1, computer: 0 };
    while (true) {
      print(wording.menu(score));
      const line = yield;
      if (line === wording.quit) {
        const stop = faults.quit?.(score);
        if (stop === "ignore") continue;
        if (stop) return stop;
        for (const question of wording.leaving) yield* ask(print, question);
        break;
      }
      if (wording.endsLate?.(score)) break;
      const known = keys.indexOf(line!) + 1;
      const pick = faults.refuses?.(known, world) ? undefined : known || faults.badInput?.(line);
      if (typeof pick === "object") return pick;
      if (line === null) break;
      if (!pick) {
        print("That is not a choice.\n");
        continue;
      }
      if (wording.confirming) {
        print(`${names[pick - 1]} it is. `);
        if ((yield* ask(print, wording.confirming)) === wording.confirming[2]) continue;
      }
      const fair = 1 + random(5);
      const computer = faults.computer?.(fair, pick, last, world) ?? fair;
      const stop = faults.round?.(pick, computer);
      if (stop) return stop;
      const proper = findWinner(pick, computer);
      const outcome = faults.outcome?.(proper, pick, computer, world) ?? proper;
      const before = { ...score };
      tally(score, outcome);
      faults.score?.(score, before);
      const [you, cpu] = [names[pick - 1], names[computer - 1]];
      const [top, under] = outcome > 0 ? [you, cpu] : [cpu, you];
      const any = (...texts: string[]) => texts[random(texts.length)];
      const scene = { ...score, you, cpu, top, under, outcome, by: chooser(outcome), any, history };
      const shown = { ...scene, ...faults.scene?.(scene, names) };
      history.push(`${score.rounds}. ${USUAL.round(shown)}`);
      print(wording.round(shown));
      last = { pick, computer };
      if (score.wins === wording.winsNeeded || score.rounds === wording.mostRounds) break;
      if (!wording.between) continue;
      const answer = yield* ask(print, wording.between);
      if (answer !== null && answer !== wording.between[2]) continue;
      Object.assign(score, faults.declined?.(before));
      break;
    }
    const shown = { ...score, ...faults.closing?.(score) };
    print(wording.totals(shown, history) + wording.streak(shown, chooser(shown.kind)));
    return undefined;
  }
  return fakeProgram(function* (world) {
    const { print } = world;
    print(wording.welcome + wording.rules(names));
    for (const question of wording.opening) {
      const answer = yield* ask(print, question);
      const stop = faults.answer?.(answer);
      if (stop) return stop;
    }
    for (let score = { ...NO_SCORE };; score = { ...NO_SCORE, ...wording.kept?.(score) }) {
      const stop = yield* playGame(world, score);
      if (stop || !wording.another) return stop;
      if ((yield* ask(print, wording.another)) !== wording.another[1]) return undefined;
    }
  });
}

export function refereeFake(wording?: Partial<Wording>, faults?: Faults, adapter?: object) {
  return judge(rpslsReferee, fakeGame(wording, faults), adapter);
}
