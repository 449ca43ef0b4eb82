// Finds out what to type by trying it. With chance pinned, any point in a game can be reached again
// by typing the same lines, so each answer is tried from the same position.

import type { Input } from "../../../report/result.ts";
import { abnormalEnd, isCrash, type Play } from "../play.ts";
import type { GameSetup } from "../program.ts";
import type { Launcher } from "../referee.ts";
import { readQuestion, wordingOf } from "./question.ts";

/** A game's setup, and what has been typed in it. A `Play` is one. */
export interface Checkpoint {
  readonly setup: GameSetup;
  readonly inputs: readonly Input[];
}

export async function openAt(launcher: Launcher, { setup, inputs }: Checkpoint): Promise<Play> {
  const play = await launcher.open(setup);
  for (const input of inputs) await play.type(input);
  return play;
}

/** Types further lines from a checkpoint. The game is closed afterwards, but can still be read. */
export async function playFrom(
  launcher: Launcher,
  { setup, inputs }: Checkpoint,
  ...more: Input[]
): Promise<Play> {
  await using play = await openAt(launcher, { setup, inputs: [...inputs, ...more] });
  return play;
}

/** `second-best` will do if nothing better is found soon, and `open` needs a further answer. */
export type Standing = "reached" | "second-best" | "open" | "lost";

/** Where a program is to be brought, such as to its next move, its scores or its end. */
export interface Goal {
  /** What to try where this game waits, the likeliest first. */
  answers(play: Play): readonly Input[];
  standing(play: Play): Standing | Promise<Standing>;
}

interface Experiment {
  /** The game that reached the goal. If there is none, that proves nothing. */
  readonly found?: Play;
  /** Where the likeliest answers led, as far as the words gave them or every guess crashed. */
  readonly likeliest: Play;
}

const MOST_TRIES = 48;
const TRIES_FOR_BETTER = 3;
/** So many answers hold both letters and numbers. */
const ENOUGH_CRASHES = 4;
const MOST_IN_A_ROW = 6;

/** Searches from where a game waits: likely answers before unlikely ones, and short ways first. */
export async function experiment(launcher: Launcher, from: Play, goal: Goal): Promise<Experiment> {
  const queue: { play: Play; answer: Input; rank: number; cost: number }[] = [];
  const seen = new Set<string>();
  function branch(play: Play, cost: number): void {
    // A program may take an answer and then wait for another without a word.
    const isSilent = play.last.printed.trim() === "" && play.inputs.at(-1) !== "";
    const wording = `${isSilent} ${wordingOf(play.screen)}`;
    if (seen.has(wording) || play.inputs.length - from.inputs.length === MOST_IN_A_ROW) return;
    seen.add(wording);
    queue.push(
      ...goal.answers(play).map((answer, rank) => ({ play, answer, rank, cost: cost + rank })),
    );
    queue.sort((a, b) => a.cost - b.cost);
  }
  branch(from, 0);
  let found: Play | undefined;
  let likeliest = from;
  let guesses: Play[] = [];
  for (let left = MOST_TRIES, next; left > 0 && (next = queue.shift()); left--) {
    const asked = readQuestion(next.play.screen);
    const isGuess = next.play !== likeliest || next.rank > 0 || asked.kind === "unknown";
    const checkpoint = { setup: { ...from.setup, isGuess }, inputs: next.play.inputs };
    const play = await playFrom(launcher, checkpoint, next.answer);
    if (!isGuess) [likeliest, guesses] = [play, []];
    else if (next.play === likeliest && next.answer !== "") guesses.push(play);
    const standing = await goal.standing(play);
    if (standing === "reached") return { found: play, likeliest };
    if (standing === "second-best" && !found) [found, left] = [play, TRIES_FOR_BETTER + 1];
    if (play.hasHung) break;
    if (standing !== "open" || !play.isWaiting) continue;
    // After a refusal the same answers are queued already. A menu or a pause comes back anyway.
    const { key, text, kind } = readQuestion(play.screen);
    const isRefused = key === asked.key && text === asked.text &&
      (next.rank > 0 || kind !== "menu" && kind !== "pause");
    branch(play, next.cost + (isRefused ? MOST_TRIES / 4 : 0.1));
  }
  const isDoomed = guesses.length >= ENOUGH_CRASHES && guesses.every(({ last }) => isCrash(last));
  return { found, likeliest: isDoomed ? guesses[0] : likeliest };
}

/** Brings any game to a goal. Each question takes an experiment, but only when it first comes. */
export class Route {
  readonly #answers = new Map<string, Promise<Input[]>>();

  constructor(
    private readonly launcher: Launcher,
    private readonly goal: Goal,
    /** The same for two screens that want the same answers. */
    private readonly keyOf: (screen: string) => string = (screen) => readQuestion(screen).key,
  ) {}

  /** Returns whether the game has reached the goal. */
  async follow(play: Play): Promise<boolean> {
    let lines: Input[] = [];
    for (let asked = 0;; asked++) {
      const standing = await this.goal.standing(play);
      if (standing !== "open") return standing !== "lost";
      if (!play.isWaiting || asked === 2 * MOST_IN_A_ROW) return false;
      if (lines.length === 0) {
        const key = this.keyOf(play.screen);
        lines = [...await this.#answers.getOrInsertComputed(key, () => this.#learn(play))];
      }
      if (lines.length === 0) return false;
      await play.type(lines.shift()!);
    }
  }

  async #learn(play: Play): Promise<Input[]> {
    const { found, likeliest } = await experiment(this.launcher, play, this.goal);
    // If a plain "yes" crashes the program, it is kept, so that the crash is reported.
    const kept = found ?? (abnormalEnd(likeliest.last) ? likeliest : play);
    return kept.inputs.slice(play.inputs.length);
  }
}
