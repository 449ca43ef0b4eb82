// A source as tokens that stay the same when names, strings, comments and layout change.

import type { Language } from "../../judge/file_kinds.ts";

export interface Token {
  readonly text: string;
  readonly line: number;
}

const KEYWORDS = new Set(
  ("if else elif for while do switch case default break continue return goto in and or not is " +
    "def class struct enum typedef try except catch with lambda new sizeof void char int long " +
    "float double bool").split(" "),
);
const QUOTED = String.raw`"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`;
const C_COMMENTS = String.raw`/\*[^]*?(?:\*/|$)|//.*`;
/** Comments, and what can be added or moved with no effect, such as braces and imports. */
const IGNORED = {
  python: String.raw`#.*|"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)|\b(?:from|import) .*`,
  arm: String.raw`${C_COMMENTS}|\.cfi_.*|[#,]`,
  other: String
    .raw`${C_COMMENTS}|#[ \t]*include.*|\b(?:import|using) .*|\b(?:const|static)\b|[{};]`,
};
/** A name that was used this few tokens before is told from a new one, which renaming cannot hide. */
const NAME_MEMORY = 8;

export function tokensOf(text: string, language: Language): Token[] {
  const ignored = IGNORED[language === "python" || language === "arm" ? language : "other"];
  const pattern = new RegExp(
    String.raw`(${ignored}|\n)|(${QUOTED})|(\d[\w.]*)|([\p{L}_][\p{L}\d_]*)(?=[ \t]*(:)?)|\S`,
    "gu",
  );
  const tokens: Token[] = [];
  const lastUse = new Map<string, number>();
  let line = 1;
  function nameToken(name: string, isLabel: boolean): string {
    const last = tokens.at(-1);
    const isMnemonic = !isLabel && (last?.line !== line || /^[:.]$/.test(last.text));
    if (language === "arm" ? isMnemonic : KEYWORDS.has(name)) return name.toLowerCase();
    const distance = tokens.length - (lastUse.get(name) ?? -Infinity);
    lastUse.set(name, tokens.length);
    return distance <= NAME_MEMORY ? `@${distance}` : "@";
  }
  for (const [whole, skipped, quoted, number, name, colon] of text.matchAll(pattern)) {
    if (skipped) line += skipped.split("\n").length - 1;
    else {
      const kind = quoted
        ? '"'
        : number
        ? "0"
        : name
        ? nameToken(name, colon !== undefined)
        : whole;
      tokens.push({ text: kind, line });
    }
  }
  return tokens;
}
