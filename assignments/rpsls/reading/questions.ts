// What RPSLS adds to the reader of prompts: how to know a prompt again, and its own questions.

import { answersTo } from "../../../lib/judge/referee/prompts/answers.ts";
import { menuReadings, shortTokens } from "../../../lib/judge/referee/prompts/offers.ts";
import { readQuestion, wantsEnter } from "../../../lib/judge/referee/prompts/question.ts";
import { type Lexer, nonEmptyLines } from "./tokens.ts";
import { COMPUTER, foldText, PLAYER_NAME } from "./vocabulary.ts";

const OFFER_TO_GO_ON =
  /\b(again|another \w+|continue)\W*\?|to (continue|play again|go again)|\b(yes|oui|ja)\b(?! [a-z]{2})/i;
const LENGTH_OF_GAME = /\b(rounds|games|best of|points|times|wins|turns)\b/i;

/** The last line, or the last two if the very last is only a mark such as `>`. */
export function promptOf(screen: string): string {
  const lines = nonEmptyLines(screen);
  return lines.slice(/\p{L}/u.test(lines.at(-1) ?? "") ? -1 : -2).join("\n");
}

/** The wording of the last sentence on a screen, by which a prompt is recognised. */
export function promptSignature(screen: string, lexer: Lexer): string {
  return lexer.shape(promptOf(screen)).split(/[!.] (?=\p{L}+ \p{L}+ \p{L})/u).at(-1)!;
}

/** Whether a screen clearly asks for yes or no, or whether to go on. */
export function isQuestion(screen: string, lexer: Lexer): boolean {
  const prompt = promptOf(screen);
  return !lexer.isList(prompt) &&
    (OFFER_TO_GO_ON.test(prompt) || readQuestion(screen).kind === "yes-no");
}

export function isPause(screen: string): boolean {
  return wantsEnter({ text: promptOf(screen) });
}

function namesComputer(text: string): string[] {
  return foldText(text).split(/\W+/).filter((word) => COMPUTER.has(word));
}

/** Answers that may lead to a pick, the likeliest first. */
export function answersToPlay(screen: string, lexer: Lexer): string[] {
  const question = readQuestion(screen);
  const prompt = promptOf(screen);
  const isOpen = question.kind !== "yes-no" && !isQuestion(screen, lexer);
  const modes = menuReadings(screen).flat().filter(({ label }) =>
    lexer.items(label).length === 0 &&
    (/\b(single|solo|one player|1 player)/i.test(label) || namesComputer(label).length === 1)
  ).map(({ key }) => key).filter((key) => shortTokens(screen).includes(key));
  const answers = [
    ...isPause(screen) ? [""] : [],
    ...isOpen ? modes.slice(0, 2) : [],
    ...isOpen && prompt.includes("?") ? namesComputer(prompt).slice(0, 1) : [],
    .../\bplayers\b/i.test(prompt) ? ["1"] : [],
    ...isOpen && question.kind !== "name" &&
        LENGTH_OF_GAME.test(nonEmptyLines(screen).slice(-2).join())
      ? ["99", "9", "5", "3"]
      : [],
    ...question.kind === "unknown" ? [isOpen ? PLAYER_NAME : "y"] : [],
    ...answersTo(question, { intent: "again", name: PLAYER_NAME }),
  ];
  // Most pauses take any answer, so that each would be tried in vain.
  return [...new Set(answers)].slice(0, isPause(screen) ? 4 : undefined);
}
