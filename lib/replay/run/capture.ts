// All that one run under the driver did, and the part of that which a transcript's golden holds.

import { concatBytes, LF } from "../../core/lines.ts";
import type { Fault, Run } from "../result.ts";
import { withoutGoneLines } from "../transcript/screens.ts";
import type { GoldenKind } from "../transcript/settings.ts";
import type { Field } from "./field.ts";

const ENCODER = new TextEncoder();

export interface Capture extends Pick<Run, "limits"> {
  readonly text: Uint8Array;
  /** For each input, how many bytes of the text came before it. */
  readonly readAt: readonly number[];
  /** The screen before each input and at the end, if screens were kept. */
  readonly screens: readonly string[];
  /** Whether the program ever changed or wiped text that it had shown. */
  readonly hasRedrawn: boolean;
  /** For each input, if screens were kept. */
  readonly fields: readonly Field[];
  /** The section of each compared file, by its path. */
  readonly files: ReadonlyMap<string, string>;
  /** As a `# status:` line would say it. After a hang or a flood there is none. */
  readonly status?: number | string;
  readonly fault?: Fault;
}

export function screensOf({ screens }: Capture, kind: GoldenKind): readonly string[] {
  return kind === "screens" ? screens.map(withoutGoneLines) : screens;
}

export function runOf(capture: Capture, kind: GoldenKind = "text"): Run {
  const { fault, limits } = capture;
  const pieces = kind === "text"
    ? [capture.text]
    : screensOf(capture, kind).map((screen) => ENCODER.encode(screen));
  let end = 0;
  const ends = pieces.map(({ length }) => end += length);
  const readAt = kind === "text" ? capture.readAt : ends.slice(0, capture.readAt.length);
  const endLine = (): unknown =>
    (pieces[pieces.length - 1]?.at(-1) ?? LF) !== LF && pieces.push(Uint8Array.of(LF));
  if (capture.files.size > 0) endLine();
  const filesAt = pieces.reduce((sum, { length }) => sum + length, 0);
  for (const section of capture.files.values()) {
    endLine();
    pieces.push(ENCODER.encode(section));
  }
  if (kind !== "text") endLine();
  return { stdout: concatBytes(pieces), readAt, filesAt, fault, limits };
}
