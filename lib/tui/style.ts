const CODES = {
  bold: "1",
  dim: "2",
  reverse: "7",
  red: "31",
  green: "32",
  yellow: "33",
  blue: "94",
  magenta: "35",
  cyan: "36",
  shaded: "100",
} as const;

export type Style = keyof typeof CODES;

/** Gives text its styles, or leaves it plain where there is no colour. */
export type Paint = (text: string, ...styles: Style[]) => string;

export function painter(colour: boolean | undefined): Paint {
  return (text, ...styles) =>
    colour && text && styles.length > 0
      ? `\x1b[${styles.map((style) => CODES[style]).join(";")}m${text}\x1b[0m`
      : text;
}
