// Finds out how a game can be ended.

import { ABOUT_QUITTING } from "../../../lib/referee/prompts/answers.ts";
import {
  CONTROL_KEY,
  keysFor,
  keysLabelled,
  shortTokens,
} from "../../../lib/referee/prompts/offers.ts";
import { readQuestion } from "../../../lib/referee/prompts/question.ts";
import { CTRL_C, type Input } from "../../../lib/report/result.ts";
import { statesOutcome } from "../reading/claims.ts";
import { clausesOf, hasCounts } from "../reading/closing.ts";
import { promptOf } from "../reading/questions.ts";
import { type PlayContext, type QuitMethod, RpslsPlay } from "./rpsls_play.ts";
import { linesNotInOpening } from "./start.ts";

/** The last stands for "any other key". */
const USUAL_KEYS = ["0", "q", "quit", "exit", "6", "-1", "x", "77"];
const MOST_TOKENS = 8;
const AT_QUESTION: QuitMethod = { isAtPick: false, lines: [] };

export interface QuitTrial {
  readonly method: QuitMethod;
  readonly game: RpslsPlay;
  readonly hasWorked: boolean;
  /** It plainly did not quit: the program crashed, took it for a pick, or asked for one again. */
  readonly hasFailed: boolean;
}

export interface QuitTrials {
  /** A way that the program offers, and that failed. */
  readonly broken?: QuitTrial;
  readonly working?: QuitTrial;
  /** A second way, at the question after a round. */
  readonly other?: QuitTrial;
  /** The working method again, before any round, if it is typed in place of a pick. */
  readonly atOnce?: QuitTrial;
  /** A game of one round, to show what the program then does. */
  readonly sample: RpslsPlay;
}

async function attempt(
  context: PlayContext,
  method: QuitMethod,
  picks: readonly number[],
  isGuess: boolean = false,
): Promise<QuitTrial> {
  const { start, prompts } = context;
  await using game = await RpslsPlay.open(context, { isGuess });
  for (const pick of picks) await game.pick(pick);
  await game.quit(method);
  const { play, quitBy, closingStep, hasFailedToQuit, hasEndedWell } = game;
  const reply = play.printed(closingStep, closingStep + 1);
  const lines = linesNotInOpening(reply, start);
  // Closing text may read like a round, so only a later answer can have ended the game in its place.
  const wasPick = method.isAtPick && play.steps[closingStep]?.stop.kind === "waiting" &&
    (statesOutcome(lines, start.lexer) || start.lexer.namedIn(lines).length > 0) &&
    !hasCounts(clausesOf(lines.join("\n")));
  // A letter jams scanf, and the rounds then run out by themselves.
  const hasJammed = isGuess && reply.includes(promptOf(start.opening.screen));
  return {
    method,
    game,
    hasWorked: quitBy !== undefined && hasEndedWell && !wasPick && !hasJammed,
    hasFailed: hasFailedToQuit || method.isAtPick && (wasPick || prompts.isAtPick(play)),
  };
}

function endedAtFirstLine({ hasWorked, game }: QuitTrial): boolean {
  return hasWorked && game.play.inputs.length === game.closingStep;
}

function controlKeys(text: string): Input[] {
  const keys = [...text.matchAll(CONTROL_KEY)].map(([, key]) => key.toLowerCase());
  return [
    ...keys.includes("c") ? [CTRL_C] : [],
    ...keys.includes("d") || /\beof\b/i.test(text) ? [null] : [],
    .../\b(blank|empty|nothing)\b.* to (quit|exit|stop|end)/i.test(text) ? [""] : [],
  ];
}

/**
 * Tries the keys that are offered for quitting and the question after a round, then the screen's
 * other tokens and the usual keys, and last the question after a match. `pick` does not crash it.
 */
export async function findWaysToQuit(context: PlayContext, pick: number): Promise<QuitTrials> {
  const { adapter, start: { opening, lexer, keys } } = context;
  await using sample = await RpslsPlay.open(context);
  await sample.pick(pick);
  const question = sample.play.isWaiting && !sample.isAtPick && readQuestion(sample.play.screen);
  const picks = await sample.advanceToPick() ? [pick] : [];

  const taken = new Set<Input>(keys);
  const tried: QuitTrial[] = [];
  async function firstWorking(
    candidates: Input[],
    isGuess: boolean,
  ): Promise<QuitTrial | undefined> {
    for (const key of candidates) {
      if (taken.has(key) || key && lexer.itemOf(key)) continue;
      // A game of one round ends after any key.
      if (isGuess && picks.length === 0 || tried.some(({ game }) => game.play.hasHung)) break;
      taken.add(key);
      const trial = await attempt(context, { isAtPick: true, lines: [key] }, picks, isGuess);
      tried.push(trial);
      // After any wrong key, the question may come and end the game.
      if (isGuess && question ? endedAtFirstLine(trial) : trial.hasWorked) return trial;
    }
    return undefined;
  }

  const screen = readQuestion(opening.screen).screen;
  const tokens = shortTokens(screen);
  const offered = [
    ...keysLabelled(ABOUT_QUITTING, opening.screen),
    ...tokens.filter((token) => ABOUT_QUITTING.test(token) && keysFor(/./, screen).includes(token)),
  ].filter((key) => key.length <= 2 || ABOUT_QUITTING.test(key));
  const given = adapter.quit &&
    await attempt(context, { isAtPick: true, lines: adapter.quit }, picks);
  let working = given?.hasWorked ? given : await firstWorking(offered, false);
  const refused = tried.find(({ hasFailed, method }) =>
    hasFailed && tokens.includes(method.lines[0]!)
  );
  const elsewhere = [
    ...keysFor(ABOUT_QUITTING, opening.printed()),
    ...keysLabelled(ABOUT_QUITTING, opening.printed()),
  ];
  working ??= await firstWorking(elsewhere, true);
  working ??= await firstWorking(
    tokens.filter((token) => !question || /^-?\d+$/.test(token) || ABOUT_QUITTING.test(token))
      .filter((token) => token.length <= 2 || ABOUT_QUITTING.test(token)),
    true,
  );
  let broken = working ? undefined : refused;

  const asked = question && picks.length > 0 && (!working || question.kind === "yes-no")
    ? await attempt(context, { ...AT_QUESTION, lines: working ? [] : adapter.quit ?? [] }, picks)
    : undefined;
  if (asked?.hasFailed) broken ??= asked;
  const other = asked?.hasWorked ? asked : undefined;
  working ??= other;
  if (!working && picks.length > 0) {
    const words = tokens.filter((token) => !taken.has(token)).slice(0, MOST_TOKENS);
    working = await firstWorking(
      [...controlKeys(opening.printed()), ...USUAL_KEYS, ...words],
      true,
    );
    const afterMatch = working || question ? undefined : await attempt(context, AT_QUESTION, picks);
    if (afterMatch?.hasWorked) working = afterMatch;
  }
  const atOnce = working?.method.isAtPick ? await attempt(context, working.method, []) : undefined;
  return { broken, working, other: other === working ? undefined : other, atOnce, sample };
}
