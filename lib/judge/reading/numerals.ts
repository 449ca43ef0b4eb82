// The one reader of the numbers that a program prints.

/** A dash that follows a letter or a digit is a hyphen, as in 2024-01-05. */
const SIGN = String.raw`(?:(?<![\p{L}\p{N}\-])[-−][$€£]?)?`;
/** In a list such as 64,81,100 the commas mark no thousands. */
const THOUSANDS = String.raw`(?<!\d,)[1-9]\d{0,2}(?:,\d{3})+(?!,?\d)`;
/** In a date such as 5.1.2024 the points mark no decimals. */
const DECIMALS = String.raw`(?<!\d\.\d{1,4})\.\d+(?!\.?\d)(?:[eE]\d+\b)?`;
const DIGITS = String.raw`(?:${THOUSANDS}|\d+)(?:${DECIMALS})?|(?<![\p{L}\p{N}.])\.\d+`;
const NUMERAL = new RegExp(String.raw`${SIGN}(?:${DIGITS})(?:[eE][-+]\d+)?`, "gu");

export interface Numeral {
  /** As it was printed. */
  readonly text: string;
  /** Where it starts in the text that was read. */
  readonly index: number;
  readonly value: number;
  /** How many decimal places it shows: 2 for 7.50, 0 for 7, and -2 for 1.5e+03. */
  readonly decimals: number;
}

function plain(numeral: string): string {
  return numeral.replace(/[,$€£]/g, "").replace("−", "-");
}

/** The numbers in a text, in order. `Score: 1,234.50` has one, and `3,4` has two. */
export function numeralsIn(text: string): Numeral[] {
  return Array.from(text.matchAll(NUMERAL), ({ 0: found, index }) => {
    const [, places = "", exponent = 0] = /(?:\.(\d+))?(?:e(.+))?$/i.exec(found) ?? [];
    const decimals = places.length - Number(exponent);
    return { text: found, index, value: Number(plain(found)), decimals };
  });
}

/** The same text, with each number as `Number` reads it, so that it can be cut at commas. */
export function withPlainNumerals(text: string): string {
  return text.replace(NUMERAL, plain);
}

/** The texts around the numbers, which are one more than the numbers. */
export function splitAtNumerals(text: string): string[] {
  return text.split(NUMERAL);
}
