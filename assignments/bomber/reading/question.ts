// What a waiting program asks for, by the form of its last lines.

import { proseOf } from "./board.ts";
import { lineShape } from "./numbers.ts";
import { type Offer, readHints, readMenuEntries } from "./offers.ts";

export interface Question {
  readonly kind: "position" | "yes-no" | "menu" | "amount" | "name" | "pause" | "unknown";
  /** The same whenever this is asked, whatever numbers are in it. */
  readonly key: string;
  /** The words that ask. */
  readonly text: string;
  /** The entries of a menu, or the words for yes and for no. */
  readonly offers: readonly Offer[];
}

const MENU_LINES = 9;
const POSITION =
  /\bx\b\W{0,3}(and )?\by\b|\b[xy]\b\s*(\(.*\))?\s*[:=?>]|\brow\b|\bcol(umn)?\b|co-?ord|position|location|\bwhere\b/i;
const PAUSE = /\b(press|hit|push)\b|any key|\b(enter|return)\W* to\b/i;
const AMOUNT =
  /how many|number of|amount|\b(top|enter) n\b|\bn\s*[:=?]|to (show|display|list|see)\b/i;
const TWO_WORDS =
  /[([]\s*(\p{L}{1,4})\s*[/|]\s*(\p{L}{1,4})\s*[)\]]|\b(y|yes)\W*(?:\/|or)\W*(no?)\b/iu;

function yesAndNo(text: string, offers: readonly Offer[]): Offer[] | undefined {
  const words = TWO_WORDS.exec(text)?.slice(1).filter(Boolean).map((word) => word.toLowerCase());
  const no = words?.find((word) => word.startsWith("n"));
  if (words && no) {
    // Capitals for both mean that capitals are wanted. For one, they mark the default.
    const cased = (word: string): string => /\bY\b.*\bN\b/.test(text) ? word.toUpperCase() : word;
    const yes = words.find((word) => word !== no) ?? "y";
    return [{ key: cased(yes), label: "yes" }, { key: cased(no), label: "no" }];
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
  const last = lines.at(-1) ?? "";
  const isBare = worded[worded.length - 1] !== last;
  const text = worded.at(-1) ?? "";
  const key = isBare ? last.replace(/\d+/g, "#") : lineShape(last);
  const tail = lines.slice(-MENU_LINES).join("\n");
  const entries = readMenuEntries(tail);
  const hints = readHints(worded.slice(-2).join("\n"));
  const ask = (kind: Question["kind"], offers: readonly Offer[] = hints): Question => ({
    kind,
    key: kind === "menu" ? offers.map(({ label }) => lineShape(label)).join() : `${kind} ${key}`,
    text: kind === "yes-no" || kind === "amount" ? worded.slice(-2).join("\n") : text,
    offers,
  });

  const answers = yesAndNo(text, [...entries, ...hints]);
  if (answers) return ask("yes-no", answers);
  const [entry] = readMenuEntries(text);
  const isEntry = entry !== undefined;
  // A menu's entry may speak of a position, and a prompt for one may go on to offer other keys.
  const isInMenu = isEntry && entries.length > 1 && !POSITION.test(text.split(entry.label)[0]) &&
    !/\b(x\W+y|row\W+(and )?col\w*)\W*$/i.test(text);
  if (
    POSITION.test(text) && !isInMenu &&
    !/^\W*(press|hit) \W?(enter|return|any)/i.test(text)
  ) {
    return ask("position");
  }
  const offered = readHints(text).filter(({ key }) => key.length === 1);
  if (offered.length > 1) return ask("menu", offered);
  if (
    AMOUNT.test(text) && !/[:=]\s*[-\d.]+$/.test(text) && !isEntry && !/^\W*(press|hit)/i.test(text)
  ) return ask("amount");
  if (/\bname\b/i.test(text) && !/\d/.test(text)) return ask("name");
  if (PAUSE.test(text) && !isEntry) return ask("pause");
  if (entries.length > 1) return ask("menu", entries);
  const listed = readHints(tail).filter(({ key }) => key.length === 1);
  return listed.length > 1 ? ask("menu", listed) : ask("unknown");
}
