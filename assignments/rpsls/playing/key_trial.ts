// Finds out whether some keys pick the items, by playing five games that differ only in the key.

import { abnormalEnd, type Play } from "../../../lib/referee/play.ts";
import type { Launcher } from "../../../lib/referee/referee.ts";
import { showsComputer, statesOutcome } from "../reading/claims.ts";
import { promptSignature, wantsEnter } from "../reading/questions.ts";
import { type Lexer, nonEmptyLines } from "../reading/tokens.ts";
import { type Checkpoint, openAt, printedBy } from "./checkpoint.ts";

export interface KeyTrial {
  readonly isAccepted: boolean;
  /** How many keys led to a round, or to a crash or hang. */
  readonly rounds: number;
  /** How many replies named the item that the key should pick. */
  readonly named: number;
  /** A game for each key that was tried. */
  readonly plays: readonly Play[];
}

async function tryKey(launcher: Launcher, from: Checkpoint, key: string): Promise<Play> {
  await using play = await openAt(launcher, from);
  await play.type(key);
  // The result may come only after a pause.
  if (wantsEnter(play.last.printed)) await play.type("");
  return play;
}

/**
 * Keys that are only a guess are given up if the first of them plays no round. `openingLength` is how
 * many of the checkpoint's inputs came before the first round.
 */
export async function tryKeys(
  launcher: Launcher,
  from: Checkpoint,
  keys: readonly string[],
  lexer: Lexer,
  isGuess: boolean,
  openingLength: number = from.inputs.length,
): Promise<KeyTrial> {
  const newLines = (play: Play): string[] => {
    const old = new Set(nonEmptyLines(printedBy(play, 0, 1 + openingLength)));
    return nonEmptyLines(printedBy(play, 1 + from.inputs.length))
      .filter((line) => !old.has(line) || statesOutcome([line], lexer));
  };
  const plays = isGuess ? [await tryKey(launcher, from, keys[0])] : [];
  if (isGuess) {
    const lines = newLines(plays[0]);
    const isRound = statesOutcome(lines, lexer) || lexer.namedIn(lines).length > 0;
    if (!isRound && !abnormalEnd(plays[0].last)) {
      return { isAccepted: false, rounds: 0, named: 0, plays };
    }
  }
  plays.push(
    ...await Promise.all(keys.slice(plays.length).map((key) => tryKey(launcher, from, key))),
  );

  const isNewPrompt = ({ steps, last }: Play): boolean =>
    promptSignature(last.printed, lexer) !==
      promptSignature(steps[from.inputs.length].printed, lexer);
  const replies = plays.map(newLines);
  const normalReplies = replies.filter((_, index) => !abnormalEnd(plays[index].last));
  const own = replies.map((lines) =>
    lexer.namedIn(lines.filter((line) => !normalReplies.every((other) => other.includes(line))))
  );
  // The computer's pick is no sign of a round if a new prompt follows: it may be shown early.
  const outcomes = replies.map((lines, index) =>
    statesOutcome(lines, lexer) || showsComputer(lines, lexer) && !isNewPrompt(plays[index])
  );
  const rounds =
    own.filter((items, index) =>
      !abnormalEnd(plays[index].last) && (items.length > 0 || outcomes[index])
    ).length;
  const wordings = new Set(normalReplies.map((lines) => lexer.shape(lines.join("\n")))).size;
  const named = own.filter((items, index) => items.includes(index + 1)).length;
  const namesOtherItems =
    own.filter((items, index) => items.some((item) => item !== index + 1)).length >= 3;
  const enough = Math.max(2, normalReplies.length - 1);
  return {
    // A prompt for the player's name also echoes "rock", but in one wording and with no other item.
    isAccepted: rounds >= enough &&
      (!isGuess || wordings >= 3 || namesOtherItems || outcomes.filter(Boolean).length >= enough),
    rounds: rounds + plays.length - normalReplies.length,
    named,
    plays,
  };
}
