// With chance pinned, any point in a game can be reached again by typing the same lines.

import type { Play } from "../../../lib/referee/play.ts";
import type { GameSetup } from "../../../lib/referee/program.ts";
import type { Launcher } from "../../../lib/referee/referee.ts";
import type { Input } from "../../../lib/report/result.ts";

export interface Checkpoint extends GameSetup {
  readonly inputs: readonly Input[];
}

export async function openAt(launcher: Launcher, { inputs, ...setup }: Checkpoint): Promise<Play> {
  const play = await launcher.open(setup);
  for (const input of inputs) await play.type(input);
  return play;
}

/** Types further lines from a checkpoint. The game is closed afterwards, but can still be read. */
export async function playFrom(
  launcher: Launcher,
  from: Checkpoint,
  ...inputs: Input[]
): Promise<Play> {
  await using play = await openAt(launcher, { ...from, inputs: [...from.inputs, ...inputs] });
  return play;
}

/** What was printed from one step up to another. Step 0 is the opening. */
export function printedBy(play: Play, from: number = 0, to?: number): string {
  return play.steps.slice(from, to).map(({ printed }) => printed).join("\n");
}

/** What the player is looking at. A program that skips an empty line prints nothing new. */
export function screenOf(play: Play): string {
  return play.steps.findLast(({ printed }) => printed.trim())?.printed ?? "";
}

export function hasHung({ last }: Play): boolean {
  return last.stop.kind === "timeout";
}
