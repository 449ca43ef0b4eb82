// Finds out whether some keys pick the items, by playing five games that differ only in the key.

import { abnormalEnd, type Play } from "../../../lib/referee/play.ts";
import type { Launcher } from "../../../lib/referee/referee.ts";
import type { Input } from "../../../lib/report/result.ts";
import { hasVerdict, namedIn, showsComputer, signatureOf } from "../reading/glance.ts";
import { wantsEnter } from "../reading/questions.ts";
import { type Lexer, linesOf } from "../reading/tokens.ts";

/** A point in a game that can be reached again. */
export interface Position {
  readonly pin: number;
  readonly inputs: readonly Input[];
  /** How many of the inputs came before the first round, if not all did. */
  readonly opening?: number;
}

export interface Trial {
  readonly isAccepted: boolean;
  /** How many keys got a round or a mishap for an answer, and how many named the key's item. */
  readonly rounds: number;
  readonly named: number;
  /** A game for each key that was tried. */
  readonly plays: readonly Play[];
}

export async function reach(
  table: Launcher,
  { pin, inputs }: Position,
  impatient?: boolean,
): Promise<Play> {
  const play = await table.open({ pin, impatient });
  for (const input of inputs) await play.type(input);
  return play;
}

/** The game that these further lines give. It is over, but can be read. */
export async function explore(table: Launcher, from: Position, ...inputs: Input[]): Promise<Play> {
  await using play = await reach(table, { pin: from.pin, inputs: [...from.inputs, ...inputs] });
  return play;
}

/** What was printed from one step up to another. Step 0 is the opening. */
export function printedBy(play: Play, from: number, to?: number): string {
  return play.steps.slice(from, to).map(({ printed }) => printed).join("\n");
}

/** What the player is looking at. A program that skips an empty line prints nothing new. */
export function screenOf(play: Play): string {
  return play.steps.findLast(({ printed }) => printed.trim())?.printed ?? "";
}

async function tryKey(table: Launcher, from: Position, key: string): Promise<Play> {
  await using play = await reach(table, from);
  await play.type(key);
  // The result may come only after a pause.
  if (wantsEnter(play.last.printed)) await play.type("");
  return play;
}

/** `isDoubtful` keys are given up as soon as the first of them gets no round. */
export async function tryKeys(
  table: Launcher,
  from: Position,
  keys: readonly string[],
  lexer: Lexer,
  isDoubtful: boolean,
): Promise<Trial> {
  const newLines = (play: Play): string[] => {
    const old = new Set(linesOf(printedBy(play, 0, 1 + (from.opening ?? from.inputs.length))));
    return linesOf(printedBy(play, 1 + from.inputs.length))
      .filter((line) => !old.has(line) || hasVerdict([line], lexer));
  };
  const plays = isDoubtful ? [await tryKey(table, from, keys[0])] : [];
  if (isDoubtful) {
    const lines = newLines(plays[0]);
    if (
      !abnormalEnd(plays[0].last) && !hasVerdict(lines, lexer) && namedIn(lines, lexer).length === 0
    ) {
      return { isAccepted: false, rounds: 0, named: 0, plays };
    }
  }
  plays.push(...await Promise.all(keys.slice(plays.length).map((key) => tryKey(table, from, key))));

  const isNewPrompt = ({ steps, last }: Play): boolean =>
    signatureOf(last.printed, lexer) !== signatureOf(steps[from.inputs.length].printed, lexer);
  const replies = plays.map(newLines);
  const sound = replies.filter((_, index) => !abnormalEnd(plays[index].last));
  const own = replies.map((lines) =>
    namedIn(lines.filter((line) => !sound.every((other) => other.includes(line))), lexer)
  );
  // A program may show its pick early, and then it asks for ours in the same breath.
  const verdicts = replies.map((lines, index) =>
    hasVerdict(lines, lexer) || showsComputer(lines, lexer) && !isNewPrompt(plays[index])
  );
  const rounds =
    own.filter((items, index) =>
      !abnormalEnd(plays[index].last) && (items.length > 0 || verdicts[index])
    ).length;
  const wordings = new Set(sound.map((lines) => lexer.shape(lines.join("\n")))).size;
  const named = own.filter((items, index) => items.includes(index + 1)).length;
  const hasRival =
    own.filter((items, index) => items.some((item) => item !== index + 1)).length >= 3;
  const enough = Math.max(2, sound.length - 1);
  return {
    // A request for a name also answers "rock" with "rock", but in one wording and with no rival.
    isAccepted: rounds >= enough &&
      (!isDoubtful || wordings >= 3 || hasRival || verdicts.filter(Boolean).length >= enough),
    rounds: rounds + plays.length - sound.length,
    named,
    plays,
  };
}
