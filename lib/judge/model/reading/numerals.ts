// Numbers as programs write them, and when two of them are the same result.

const SIGN = String.raw`(?:(?<![\p{L}\p{N}\-])-[$€£]?)?`;
/** In a list such as 64,81,100 the commas mark no thousands. */
const THOUSANDS = String.raw`(?<!\d,)\d{1,3}(?:,\d{3})+(?!,?\d)`;
const DIGITS = String.raw`(?:${THOUSANDS}|\d+)(?:\.\d+)?|(?<![\p{L}\p{N}.])\.\d+`;
export const NUMERAL: RegExp = new RegExp(
  String.raw`${SIGN}(?:(?:${DIGITS})(?:e[-+]\d+|(?:st|nd|rd|th)\b)?|\b(?:nan|inf)\b)`,
  "giu",
);

export interface Numeral {
  readonly text: string;
  readonly value: number;
  /** What its last digit is worth, or 0 if it is written without decimals. */
  readonly unit: number;
  /** Its "-" may be a colon's tail, as in "is:-7", or a sign with no space, as in "is-7". */
  readonly hasDoubtfulSign: boolean;
}

/** `before` is the two characters in front of it. */
export function numeralOf(text: string, before: string): Numeral {
  const plain = text.replace(/[,$€£]/g, "");
  const [, decimals, exponent = 0] = /\.(\d+)(?:e(.+))?/i.exec(plain) ?? [];
  return {
    text,
    value: parseFloat(plain),
    unit: decimals ? 10 ** (Number(exponent) - decimals.length) : 0,
    hasDoubtfulSign: text[0] === "-" ? before.endsWith(":") : /\p{L}-/u.test(before),
  };
}

/** `near` is one off in the last decimal: too far for a rounding, and too close to be called wrong. */
export function likeness(a: Numeral, b: Numeral): "same" | "near" | "other" {
  const gap = a.hasDoubtfulSign || b.hasDoubtfulSign
    ? Math.abs(Math.abs(a.value) - Math.abs(b.value))
    : Math.abs(a.value - b.value);
  if (a.text === b.text) return "same";
  // Past 2^53, a value has lost its last digits.
  const digits = [a, b].map(({ text }) => text.replaceAll(",", ""));
  if (digits.every((text) => /^[1-9]\d{15,}$/.test(text))) {
    return digits[0] === digits[1] ? "same" : "other";
  }
  if (gap === 0) return "same";
  if (a.unit === 0 || b.unit === 0) return "other";
  // The excess makes up for binary fractions.
  const unit = Math.max(a.unit, b.unit) * (1 + 1e-6);
  if (gap <= Math.max(unit / 2, Math.abs(a.value) / 1e6)) return "same";
  return gap <= unit ? "near" : "other";
}

export function varies(numerals: readonly Numeral[]): boolean {
  return new Set(numerals.map(({ value }) => value)).size > 1;
}

/** Whether each number equals what was typed at one and the same position. */
export function isEcho(
  seen: readonly { readonly numeral: Numeral; readonly typed: ReadonlyMap<number, Numeral> }[],
): boolean {
  return seen[0].typed.keys().some((position) =>
    seen.every(({ numeral, typed }) =>
      typed.has(position) && likeness(numeral, typed.get(position)!) === "same"
    )
  );
}
