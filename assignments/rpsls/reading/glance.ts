// What can be told of a screen before the program's wording has been learnt.

import { claimOf, phrasesOf, usualSide } from "./claims.ts";
import { promptOf } from "./questions.ts";
import type { Lexer } from "./tokens.ts";
import { COMPUTER } from "./vocabulary.ts";

/** The wording of the last sentence on a screen, by which a prompt is known again. */
export function signatureOf(screen: string, lexer: Lexer): string {
  return lexer.shape(promptOf(screen)).split(/[!.] (?=\p{L}+ \p{L}+ \p{L})/u).at(-1)!;
}

export function hasVerdict(lines: readonly string[], lexer: Lexer): boolean {
  return lines.some((line) =>
    phrasesOf(lexer.tokens(line)).some((phrase) => claimOf(phrase, usualSide)?.isPlain)
  );
}

/** The items that lines name outside any list of them. */
export function namedIn(lines: readonly string[], lexer: Lexer): number[] {
  return lines.flatMap((line) => lexer.isList(line) ? [] : lexer.items(line));
}

/** Whether a line gives one item as the computer's. */
export function showsComputer(lines: readonly string[], lexer: Lexer): boolean {
  return lines.some((line) =>
    lexer.items(line).length === 1 && lexer.tokens(line).some(({ text }) => COMPUTER.has(text))
  );
}
