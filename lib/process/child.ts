import { constants } from "node:os";
import type { Size } from "../core/host.ts";
import type { Exit } from "./stop.ts";

/** `idle` may be either of the others, and only a period of quiet can tell. */
export type Activity = "busy" | "asking" | "idle";

export interface Spawn {
  /** Its first word is an absolute path. */
  readonly command: readonly string[];
  readonly folder: string;
  readonly env: Readonly<Record<string, string>>;
  readonly terminal?: Size;
  /** Whether its memory should lie at the same addresses in every run. */
  readonly fixedAddresses: boolean;
}

/** A started program, as an operating system shows it. Only `nap` blocks, and hardly. */
export interface Child {
  /** The next bytes that it printed, if there are any. They last until the next call. */
  read(): Uint8Array | undefined;
  write(text: string): void;
  /** Ctrl-D on a terminal. A pipe is closed. */
  endInput(): void;
  /** Ctrl-C. It returns the echo that is left for the caller to show. */
  interrupt(): string;
  /** Whether it takes each key as it is pressed, and not whole lines. */
  takesKeys(): boolean;
  activity(): Activity;
  ending(): Exit | undefined;
  /** Gives it a moment, far shorter than any timer. */
  nap(): void;
  /** Kills it and its children, and frees what it held. */
  close(): Promise<void>;
}

export function killedBy(number: number): Exit {
  const name = Object.entries(constants.signals).find(([, value]) => value === number)?.[0];
  return { kind: "killed", signal: name ?? `SIG${number}` };
}
