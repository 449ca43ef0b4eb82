// What a screen says can be typed: the entries of a menu, and hints such as "q to quit".

export interface Offer {
  readonly key: string;
  readonly label: string;
}

/** "1) Play", "[2] Scores", "q - quit", "(P)lay". */
const ENTRY =
  /(?<=^|[\s,;|(/])[[(<]?(\d|[a-z])(?:[\])>][.:]?|\.| *:| *[-=]+>|  *[-=]+(?= )|-(?= )|=) *(?=\p{L}{2})/giu;
/** The key after its label: "To start, enter 's'", "Quit (q)", "Yes -> 1". */
const KEY_LAST =
  /(\p{L}[\p{L} ,]*?) *(?:(?:enter|press|type|input) +["'`]?(-?\d|[a-z])\b(?! *\p{L}|[ ,]+-?\d)|["'`](\w)["'`](?! *\p{L})|[([](-?\d|[a-z])[)\]](?! *\p{L})|[-=]> *(\w)\b)/giu;
/** "Type bye to quit", "-1 -1 to stop", "'top 5' for scores". */
const HINT = new RegExp(
  String.raw`(?:["'\x60<[]([^"'\x60<>[\]]{1,12})["'\x60>\]]|(?<![\w-])(-?\d+(?:[ ,]+-?\d+)?|\w|` +
    String
      .raw`enter|any(?:thing| other)?(?: key| else)?|(?<=(?:type|enter|press|input|or|[,(]) ?)\w+(?: [nk])?))` +
    String.raw` +(?:at any time +|anytime +)?(?:to|for|=) +(?=\p{L})`,
  "giu",
);
const QUOTED = /(?<!\w)["'`]([^"'`]{1,12})["'`](?!\w)/g;

/** Numbers that are no position, such as "-1" or "99, 99". */
const ODD_NUMBERS = /(?<![\w.-])(?:(-\d+|[2-9]\d+)[ ,]+\1|-\d+|9{2,})(?![\w.])/g;

const LONGEST_LINE = 400;

const KEY = String.raw`-?\d{1,2}|\p{L}{1,2}`;
const OPEN = String.raw`[(\[<{"'‘“]`;
const CLOSE = String.raw`[)\]>}"'’”]`;
const LINK = String.raw`for|to|is|if|para|pour|für|per|voor`;

/** The loose forms, which prose has too: `1:`, `[q]`, `2 for`, `"exit" to`, `3 `. */
const KEY_BEFORE = new RegExp(
  String.raw`(?<![\p{L}\d])(?:${OPEN}(-?\d{1,2}|\p{L}{1,8})${CLOSE}|(${KEY})(?=\s*[-–:=.)\]>→|])|` +
    String.raw`(-?\d{1,2}|(?<!['’])\p{L})(?=\s))[\s\-–:=.)\]>→|]*(?:(?:${LINK})\s+)?(?=[^\s\d,;])`,
  "gu",
);

/** `(r)`, `= 1`, `..... 2`, `, press 3`. */
const KEY_AFTER = new RegExp(
  String.raw`(?:\s*${OPEN}|[\s\-–:=.>→|]+|,?\s+(?:press|enter|type)\s+${OPEN}?)(${KEY})` +
    String.raw`(?![\p{L}\d'’])${CLOSE}?`,
  "gu",
);

/** `(Ro)ck` or `Spoc[k]`: a word with its key marked inside it. */
export const WORD_WITH_KEY = /(\p{L}*)[(\[<{](\p{L}{1,3})[)\]>}](\p{L}*)/gu;
const WORD_WITH_CAPITAL = /(?<![\p{L}(\[])\p{Ll}*(\p{Lu})\p{Ll}*(?![\p{L})\]])/gu;
export const CONTROL_KEY = /(?:(?:ctrl|control)\W*|\^)([a-z])\b/gi;
const MOST_TOKENS = 24;

function linesOf(text: string): string[] {
  return text.replace(CONTROL_KEY, "").split("\n").filter((line) => line.length <= LONGEST_LINE);
}

function linesAbout(purpose: RegExp, text: string): string[] {
  return linesOf(text).filter((line) => purpose.test(line.replace(WORD_WITH_KEY, "$1$2$3")));
}

function keyFor(words: string): string {
  if (/^(enter|return)$/i.test(words)) return "";
  // A program that reads a word would go on waiting after a bare Enter.
  return /^any/i.test(words) ? "c" : words;
}

function cut(line: string, pattern: RegExp): Offer[] {
  const found = [...line.matchAll(pattern)];
  return found.map((match, index) => {
    const label = line.slice(match.index + match[0].length, found[index + 1]?.index);
    const key = match[1] ?? match[2] ?? match[3];
    const isInWord = pattern === ENTRY && /^[[(<]\p{L}[\])>]$/u.test(match[0]);
    return { key: keyFor(key), label: isInWord ? key + label : label };
  });
}

function cutKeyLast(line: string): Offer[] {
  return [...line.matchAll(KEY_LAST)]
    .map(([, label, ...keys]) => ({ key: keys.find(Boolean)!, label }));
}

export function readMenuEntries(text: string): Offer[] {
  return linesOf(text).flatMap((line) => {
    const entries = cut(line, ENTRY);
    return entries.length > 0 || cut(line, HINT).length > 0 ? entries : cutKeyLast(line);
  });
}

export function readHints(text: string): Offer[] {
  return linesOf(text).flatMap((line) => cut(line, HINT));
}

/**
 * A screen read loosely in three ways: with each key before its label, after it, and inside it.
 * Most readings are wrong, so take one whose labels you know, or try its keys.
 */
export function menuReadings(text: string): [before: Offer[], after: Offer[], inside: Offer[]] {
  const lines = linesOf(text).map((line) => line.replaceAll("*", "").trim());
  const before = lines.flatMap((line) => cut(line, KEY_BEFORE))
    .map(({ key, label }) => ({ key, label: label.split(/[,;]/)[0] }));
  const after = lines.flatMap((line) =>
    line.split(KEY_AFTER).flatMap((key, index, parts) =>
      index % 2 ? { key, label: parts[index - 1].split(/[,;:?]/).at(-1)! } : []
    )
  );
  const marked = [...text.matchAll(WORD_WITH_KEY)].filter(([, start, , end]) => start || end)
    .map(([, start, key, end]) => ({ key, label: start + key + end }));
  const capitals = [...text.matchAll(WORD_WITH_CAPITAL)].map(([label, key]) => ({ key, label }));
  return [before, after, marked.length > 0 ? marked : capitals];
}

/** The keys that the text offers for a purpose, the most plainly offered first. */
export function keysFor(purpose: RegExp, text: string): string[] {
  const lines = linesAbout(purpose, text);
  const quoted = lines.flatMap((line) => [...line.matchAll(QUOTED)].map(([, key]) => key));
  const offers = lines.flatMap((line) => [...readHints(line), ...readMenuEntries(line)]);
  const numbers = lines.flatMap((line) => line.match(ODD_NUMBERS) ?? []);
  const keys = [
    ...quoted.filter((key) => purpose.test(key)),
    ...offers.filter(({ label }) => purpose.test(label)).map(({ key }) => key),
    ...quoted.filter((key) => /\w/.test(key)),
    ...numbers.flatMap((key) => [key.replace(/[ ,]+/, " "), key.replace(/[ ,]+/, ",")]),
  ];
  return [...new Set(keys)];
}

/** Whatever on a screen may be a key, from the last line up: marked keys first, then short words. */
export function shortTokens(text: string): string[] {
  const lines = linesOf(text).reverse();
  const found = (pattern: RegExp): string[] => lines.flatMap((line) => line.match(pattern) ?? []);
  const tokens = [
    ...lines.flatMap((line) => keysFor(/./, line)),
    ...found(/(?<![\p{L}\d.'’])(-?\d{1,2}|\p{L})(?![\p{L}\d'’]|\.\d)/gu),
    ...found(/(?<![\p{L}'’])\p{L}{2,8}(?![\p{L}'’])/gu),
  ];
  return [...new Set(tokens)].slice(0, MOST_TOKENS);
}

/** The keys, in any reading, whose labels speak of a purpose within their first words. */
export function keysLabelled(purpose: RegExp, text: string): string[] {
  const near = linesAbout(purpose, text).join("\n");
  const keys = [...readHints(near), ...menuReadings(near).flat()]
    .filter(({ key, label }) =>
      purpose.test(label.trim().split(/\s+/, 4).join(" ")) && !/^(to|or|I)$/.test(key)
    ).map(({ key }) => key);
  return [...new Set(keys.flatMap((key) => [key, key.toLowerCase()]))];
}

/** What may serve a purpose: the keys offered for it, then the tokens near it, then the others. */
export function keysToTry(purpose: RegExp, text: string): string[] {
  const tokens = shortTokens([text, ...linesAbout(purpose, text)].join("\n"));
  return [...new Set([...keysFor(purpose, text), ...keysLabelled(purpose, text), ...tokens])];
}
