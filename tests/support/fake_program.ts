// A program to referee that needs no process: a generator that yields when it wants a line.

import type { ProgramUnderTest, Step, Stop } from "../../lib/judge/referee/program.ts";

export interface World {
  readonly args: readonly string[];
  readonly pin: number;
  /** The game's folder. */
  readonly files: Record<string, Uint8Array>;
  print(text: string): void;
  /** A whole number below the limit, from a sequence that the pin decides. */
  random(limit: number): number;
}

/** `yield` gives a line, or null at the end of input. Return a `Stop` to crash, hang or flood. */
export type Script = (world: World) => Generator<void, Stop | void, string | null>;

export function fakeProgram(script: Script): ProgramUnderTest {
  return ({ pin, args = [], files: given }) => {
    const files = { ...given };
    let printed = "";
    let input: string | null = null;
    let draws = 0;
    const running = script({
      args,
      pin,
      files,
      print: (text) => void (printed += text),
      random: (limit) => scramble(scramble(pin) + draws++) % limit,
    });
    return Promise.resolve({
      next(): Promise<Step> {
        printed = "";
        const { done, value } = running.next(input);
        const stop: Stop = done ? value ?? { kind: "exited", status: 0 } : { kind: "waiting" };
        return Promise.resolve({ printed, stop });
      },
      send: (line) => input = line,
      files: () => ({ ...files }),
      [Symbol.asyncDispose]: () => Promise.resolve(),
    });
  };
}

function scramble(value: number): number {
  let mixed = Math.imul(value ^ value >>> 16 ^ 0x9e3779b9, 0x7feb352d);
  mixed = Math.imul(mixed ^ mixed >>> 15, 0x846ca68b);
  return (mixed ^ mixed >>> 16) >>> 0;
}
