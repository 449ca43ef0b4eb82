// What a waiting program asks for, by the form of its last lines.

import { type Offer, readHints, readMenuEntries } from "./offers.ts";

export interface Question {
  readonly kind: "yes-no" | "menu" | "amount" | "name" | "pause" | "unknown";
  /** The same whenever this is asked, whatever numbers are in it. */
  readonly key: string;
  /** The same for its last line alone. */
  readonly prompt: string;
  /** The words that ask. */
  readonly text: string;
  /** The last lines, which are enough to hold a menu. */
  readonly screen: string;
  /** The entries of a menu, or the words for yes and for no. */
  readonly offers: readonly Offer[];
}

const MENU_LINES = 9;
const PAUSE = /\b(press|hit|push)\b|any key|\b(enter|return)\W* to\b/i;
const AMOUNT =
  /how many|number of|amount|\b(top|enter) n\b|\bn\s*[:=?]|to (show|display|list|see)\b/i;
const TWO_WORDS =
  /[([]\s*(\p{L}{1,4})\s*[/|]\s*(\p{L}{1,4})\s*[)\]]|\b(y|yes)\W*(?:\/|or)\W*(no?)\b/iu;

/** The lines that have words in them. A drawing may have letters, but only a few kinds. */
export function proseOf(printed: string): string[] {
  return printed.split("\n").filter((line) =>
    (line.match(/\p{L}{2,}/gu) ?? []).some((word) =>
      new Set(word).size > 1 && !/(.)\1\1/u.test(word)
    )
  );
}

/** A text without its numbers, plurals and spacing, by which it is known on another screen. */
export function wordingOf(text: string): string {
  return text.toLowerCase().replace(/[+-]?\d+(\.\d+)?/g, "#").replace(/s\b|\s/g, "");
}

/** Whether the words plainly ask for nothing but Enter. */
export function wantsEnter({ text }: Pick<Question, "text">): boolean {
  return /\b(press|hit)\W+(the\W+)?(enter|return|any key|a key)\b|\benter\W+to (continue|start)/i
    .test(text);
}

function yesAndNo(text: string, offers: readonly Offer[]): Offer[] | undefined {
  const words = TWO_WORDS.exec(text)?.slice(1).filter(Boolean).map((word) => word.toLowerCase());
  const no = words?.find((word) => word.startsWith("n"));
  if (words && no) {
    // Capitals for both mean that capitals are wanted. For one, they mark the default.
    const cased = (word: string): string => /\bY\b.*\bN\b/.test(text) ? word.toUpperCase() : word;
    const yes = words.find((word) => word !== no) ?? "y";
    return [{ key: cased(yes), label: "yes" }, { key: cased(no), label: "no" }];
  }
  const only = /\b(?:press|enter|type) \W?(y)\W? (?:to|if|for)\b/i.exec(text)?.[1];
  if (only && readHints(text).length <= 1) {
    return [{ key: only, label: "yes" }, { key: "n", label: "no" }];
  }
  const pair = [/^yes\b/i, /^no\b/i].flatMap((word) =>
    offers.find((o) => word.test(o.label)) ?? []
  );
  return pair.length === 2 ? pair : undefined;
}

export function readQuestion(printed: string): Question {
  const lines = printed.split("\n").map((line) => line.trim()).filter(Boolean);
  const worded = lines.filter((line) =>
    proseOf(line).length > 0 || /\by\b|^x\W*[:=?>]$/i.test(line)
  );
  const text = worded.at(-1) ?? "";
  const prompt = wordingOf(lines.at(-1) ?? "");
  const screen = lines.slice(-MENU_LINES).join("\n");
  const entries = readMenuEntries(screen);
  const hints = readHints(worded.slice(-2).join("\n"));
  const ask = (kind: Question["kind"], offers: readonly Offer[] = hints): Question => ({
    kind,
    key: kind === "menu" ? offers.map(({ label }) => wordingOf(label)).join() : `${kind} ${prompt}`,
    prompt,
    text: kind === "yes-no" || kind === "amount" ? worded.slice(-2).join("\n") : text,
    screen,
    offers,
  });

  const answers = yesAndNo(text, [...entries, ...hints]);
  if (answers) return ask("yes-no", answers);
  const isEntry = readMenuEntries(text).length > 0;
  const offered = readHints(text).filter(({ key }) => key.length === 1);
  if (offered.length > 1) return ask("menu", offered);
  if (
    AMOUNT.test(text) && !/[:=]\s*[-\d.]+$/.test(text) && !isEntry && !/^\W*(press|hit)/i.test(text)
  ) return ask("amount");
  if (/\b(name|nombre|nom|nome|naam|namn)\b/i.test(text) && !/\d/.test(text)) return ask("name");
  if (PAUSE.test(text) && !isEntry) return ask("pause");
  if (entries.length > 1) return ask("menu", entries);
  const listed = readHints(screen).filter(({ key }) => key.length === 1);
  return listed.length > 1 ? ask("menu", listed) : ask("unknown");
}
