// Pairs each file of standard input with its expected output, in the ways that courses name them:
// 1.in and 1.out, in/1.txt and out/1.txt, input1.txt and output1.txt, or 1/in and 1/expected.

import { posix } from "node:path";

export const INPUT = /\.in(\.txt)?$/i;
const OUTPUT = /\.(out|ans|expected)(\.txt)?$/i;
const INPUT_WORD = /^(std)?in(puts?)?$/;
const OUTPUT_WORD = /^((std)?out(puts?)?|ans(wers?)?|exp(ected)?)$/;

interface Side {
  readonly path: string;
  readonly isInput: boolean;
  /** Its ending says what it is. */
  readonly isSure: boolean;
  /** What it shares with the other side of its pair: letter for letter, and then loosely. */
  readonly keys: readonly [string, string];
}

function isSideWord(word: string): boolean {
  return INPUT_WORD.test(word) || OUTPUT_WORD.test(word);
}

function sideOf(path: string): Side[] {
  const plain = path.normalize().toLowerCase();
  const wordsOf = (text: string): string[] => text.match(/\p{L}+|\d+/gu) ?? [];
  const ending = posix.extname(plain).slice(1);
  if (!/^(txt|\d*)$/.test(ending) && !isSideWord(ending)) return [];
  const words = wordsOf(plain.replace(/\.txt$/, ""));
  // With no number, check_in.txt and check_out.txt are two tests.
  const telling = /\d/.test(plain) ? words : plain.replace(/\.txt$/, "").split(/[/.]/);
  const isSure = INPUT.test(plain) || OUTPUT.test(plain);
  const word = isSure ? words.at(-1) : telling.findLast(isSideWord);
  if (!word) return [];
  const isInput = INPUT_WORD.test(word);
  const loose = words.filter((each) => !isSideWord(each)).join(" ");
  return [{ path, isInput, isSure, keys: [plain.replace(isInput ? INPUT : OUTPUT, ""), loose] }];
}

export interface Pairs {
  /** By the path of each input. It may have none, or too many. */
  readonly outputs: ReadonlyMap<string, readonly string[]>;
  /** Outputs that no input was found for. */
  readonly strays: readonly string[];
}

/** The paths are relative, with `/` between folders. */
export function pairsAmong(paths: readonly string[]): Pairs {
  const outputs = new Map<string, string[]>();
  let single = paths.flatMap(sideOf);
  let hasLoosePair = false;
  for (const round of [0, 1]) {
    single = [...Map.groupBy(single, ({ keys }) => keys[round]).values()].flatMap((group) => {
      const [input, ...others] = group.filter(({ isInput }) => isInput);
      if (!input || others.length > 0 || group.length === 1) return group;
      outputs.set(input.path, group.filter((side) => side !== input).map(({ path }) => path));
      hasLoosePair ||= !input.isSure;
      return [];
    });
  }
  // Among such pairs, a lone input3.txt is no list of lines to type.
  const lone = single.filter(({ isSure, path }) => isSure || hasLoosePair && /\d/.test(path));
  for (const { path, isInput } of lone) if (isInput) outputs.set(path, []);
  return { outputs, strays: lone.filter(({ isInput }) => !isInput).map(({ path }) => path) };
}
