// The program under judgement, as a referee sees it. A real process is one, and a fake is another.

import type { Size } from "../../core/host.ts";
import type { Input } from "../../report/result.ts";
import type { Stop } from "../../driver/stop.ts";

export type { Stop };

export interface Step {
  readonly printed: string;
  readonly stop: Stop;
  /** With `GameSetup.stdin`, `printed` is stdout alone, and this is the end of stderr. */
  readonly stderr?: string;
  /** The input before it was taken as a single key, with no Enter. */
  readonly isAfterKey?: boolean;
}

/** Files by their path in a game's folder. */
export type Files = Readonly<Record<string, Uint8Array>>;

export interface GameSetup {
  readonly pin: number;
  /** Real chance in place of the pin's. Such a game cannot be repeated, so it is no evidence. */
  readonly isUnpinned?: boolean;
  /** Its inputs are only a guess at what the program takes, so a crash in it is not worth telling. */
  readonly isGuess?: boolean;
  /** It starts over a second later, so that a clock that no pin reaches has moved on. */
  readonly isDelayed?: boolean;
  readonly args?: readonly string[];
  /**
   * Its whole standard input, as under `program < file`. There is no terminal, and nothing is typed:
   * the first step runs until the program ends, and holds all that it printed.
   */
  readonly stdin?: Uint8Array;
  /** The length of the right output, if that is known. Only far more than this is a flood. */
  readonly expectedBytes?: number;
  /** A terminal other than the referee's usual one. The limit on an answer grows with it. */
  readonly terminal?: Size;
  /** What the folder holds at the start, such as the log that an earlier game left. */
  readonly files?: Files;
  /**
   * It is `short` where a hang is likely and is no failure. Otherwise it shortens once the program
   * has hung, unless it is `whole`.
   */
  readonly timeLimit?: "short" | "whole";
}

export interface ProgramInstance extends AsyncDisposable {
  /** Runs until the program wants input or ends. */
  next(): Promise<Step>;
  send(input: Input): void;
  files(): Files;
}

/** Starts the program afresh. The same setup and inputs give the same output. */
export type ProgramUnderTest = (setup: GameSetup) => Promise<ProgramInstance>;
