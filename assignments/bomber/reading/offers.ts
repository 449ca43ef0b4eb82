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

export const ABOUT_QUITTING =
  /quit|(?<!the |an )\bexits?\b(?! tile)|leave|\bstop|give up|abort|resign|\bend\b/i;
export const ABOUT_SCORES =
  /\btop\b|scores|high.?score|leader|score.?board|ranking|hall of fame|\bbest\b/i;

function keyFor(words: string): string {
  if (/^(enter|return)$/i.test(words)) return "";
  // A program that reads a word would go on waiting after a bare Enter.
  return /^any/i.test(words) ? "c" : words;
}

function cut(line: string, pattern: RegExp): Offer[] {
  const found = [...line.matchAll(pattern)];
  return found.map((match, index) => {
    const label = line.slice(match.index + match[0].length, found[index + 1]?.index);
    const key = match[1] ?? match[2];
    const isInWord = /^[[(<]\p{L}[\])>]$/u.test(match[0]);
    return { key: keyFor(key), label: isInWord ? key + label : label };
  });
}

function cutKeyLast(line: string): Offer[] {
  return [...line.matchAll(KEY_LAST)]
    .map(([, label, ...keys]) => ({ key: keys.find(Boolean)!, label }));
}

export function readMenuEntries(text: string): Offer[] {
  return text.split("\n").filter((line) => line.length <= LONGEST_LINE).flatMap((line) => {
    const entries = cut(line, ENTRY);
    return entries.length > 0 || cut(line, HINT).length > 0 ? entries : cutKeyLast(line);
  });
}

export function readHints(text: string): Offer[] {
  return text.split("\n").flatMap((line) => cut(line, HINT));
}

/** The keys that the text offers for a purpose, the most plainly offered first. */
export function keysFor(purpose: RegExp, text: string): string[] {
  const lines = text.split("\n").filter((line) => purpose.test(line));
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
