// What a student does to hide a copy of a C program. Each level adds to the one before.

import { below, randomSeeded } from "../../lib/core/random.ts";

export const DISGUISES = [
  "New names, wording, comments and layout",
  "And functions reordered, in two files",
  "And statements swapped, and idle ones added",
];

const KEPT =
  /^(if|else|for|while|do|switch|case|default|break|continue|return|goto|struct|enum|typedef|sizeof|void|char|int|long|short|unsigned|float|double|bool|const|static|define)$/;
const PIECES =
  /\/\*[^]*?\*\/|\/\/.*|^[ \t]*#[ \t]*include.*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\d[\w.]*|\w+/gm;

function functionsOf(text: string) {
  const parts = [""];
  let depth = 0;
  for (const line of text.split("\n")) {
    parts[parts.length - 1] += `${line}\n`;
    depth += line.split("{").length - line.split("}").length;
    if (depth === 0 && line.includes("}")) parts.push("");
  }
  return parts;
}

export function disguised(source: string, level: number, seed = 1) {
  const prng = randomSeeded(seed);
  const names = new Map<string, string>();
  let text = source.replace(PIECES, (piece) => {
    if (/^\/[/*]/.test(piece)) return "";
    if (piece[0] === '"') return `"Text ${below(100, prng)}"`;
    return /^[a-z_]/i.test(piece) && !KEPT.test(piece)
      ? names.getOrInsert(piece, `own${names.size}`)
      : piece;
  }).replace(/\s*\{\s*/g, "\n{\n// Written by me.\n").replace(/;\s*\n/g, ";\n");
  if (level >= 2) {
    const statement = /^[^\n{}]*;\n/.source;
    text = text.replace(
      new RegExp(`(${statement})(${statement})?`, "gm"),
      (_, first, second = "") =>
        (below(3, prng) ? first + second : second + first) + (below(4, prng) ? "" : "idle += 1;\n"),
    );
  }
  if (level === 0) return [{ path: "copy.c", text }];
  const parts = functionsOf(text).reverse();
  return [0, 1].map((half) => ({
    path: `part${half}.c`,
    text: parts.filter((_, index) => index % 2 === half).join(""),
  }));
}
