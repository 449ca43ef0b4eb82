// A source as tokens that stay the same when names, strings, comments and layout change.

import type { Language } from "../../judge/languages/language.ts";
import { anyOf, QUOTED } from "../../judge/languages/syntax.ts";

export interface Token {
  readonly text: string;
  readonly line: number;
}

const KEYWORDS = new Set(
  ("if else elif for while do switch case default break continue return goto in and or not is " +
    "def function class struct enum typedef try except catch with lambda new sizeof void char int long " +
    "float double bool").split(" "),
);
/** A name that was used this few tokens before is told from a new one, which renaming cannot hide. */
const NAME_MEMORY = 8;

export function tokensOf(text: string, language: Language): Token[] {
  const ignored = anyOf(language.comments, language.filler ?? /\n/).source;
  const pattern = new RegExp(
    String
      .raw`(${ignored}|\n)|(${QUOTED.source})|(\d[\w.]*)|([\p{L}_][\p{L}\d_]*)(?=[ \t]*(:)?)|\S`,
    "gu",
  );
  const tokens: Token[] = [];
  const lastUse = new Map<string, number>();
  let line = 1;
  function nameToken(name: string, isLabel: boolean): string {
    const last = tokens.at(-1);
    const isMnemonic = !isLabel && (last?.line !== line || /^[:.]$/.test(last.text));
    if (language.hasMnemonics ? isMnemonic : KEYWORDS.has(name)) return name.toLowerCase();
    const distance = tokens.length - (lastUse.get(name) ?? -Infinity);
    lastUse.set(name, tokens.length);
    return distance <= NAME_MEMORY ? `@${distance}` : "@";
  }
  for (const [whole, skipped, quoted, number, name, colon] of text.matchAll(pattern)) {
    if (skipped) line += skipped.split("\n").length - 1;
    else if (name) tokens.push({ text: nameToken(name, colon !== undefined), line });
    else tokens.push({ text: quoted ? '"' : number ? "0" : whole, line });
  }
  return tokens;
}
