import type { Input } from "../../../lib/report/result.ts";
import { type Controls, type Exit, Sitting } from "./rpsls_play.ts";

export interface Probe {
  /** The kind of input, such as "a letter". */
  readonly kind: string;
  readonly sitting: Sitting;
  /** How many lines had been typed with the bad one. */
  readonly typed: number;
}

/** Types each kind of bad input after no round at all, and then quits if the game is still on. */
export function probeBadInput(controls: Controls, exit?: Exit): Promise<Probe[]> {
  const taken = [...controls.entrance.keys, ...exit?.lines ?? []].map((key) => key?.toLowerCase());
  const free = (...lines: string[]): string => lines.find((line) => !taken.includes(line))!;
  const inputs: readonly (readonly [string, Input])[] = [
    ["a letter", free(..."zjwugfm")],
    ["an empty line", ""],
    ["a number out of range", free("8", "42", "43", "44", "45", "46", "47")],
    ["the end of input", null],
  ];
  return Promise.all(inputs.map(async ([kind, input]) => {
    await using sitting = await Sitting.open(controls, { impatient: true });
    await sitting.play.type(input);
    const typed = sitting.play.inputs.length;
    if (exit?.isAtPick && input !== null) await sitting.leave(exit);
    return { kind, sitting, typed };
  }));
}
