import { UserError } from "../../lib/errors.ts";
import type { Host } from "../../lib/host.ts";
import { parseCommand } from "./commands.ts";
import { badLine, NOTHING_TO_UNCOVER, turnLines } from "./messages.ts";
import type { Options } from "./options.ts";
import { dropBomb, type State } from "./rules.ts";
import { displayTopScores } from "./top_scores.ts";
import type { View } from "./view.ts";

export interface Played {
  /** It has no ending if the player quit. */
  readonly state: State;
  readonly startedAt: number;
  readonly endedAt: number;
}

/** Takes the player's commands until the game ends or they quit. */
export async function playTurns(
  start: State,
  view: View,
  host: Host,
  options: Options,
): Promise<Played> {
  const startedAt = host.now();
  let endedAt = startedAt;
  let state = start;
  while (!state.ending) {
    const command = parseCommand(await view.ask(), state.board);
    // A system clock can be set back during a game.
    endedAt = Math.max(startedAt, host.now());
    if (command.kind === "quit") break;
    if (command.kind === "bad") view.say([badLine(state.board)]);
    if (command.kind === "top") {
      try {
        await displayTopScores(command.amount, host, options);
      } catch (error) {
        // An unreadable log must not cost the game in progress.
        if (!(error instanceof UserError)) throw error;
        host.warn(`Warning: ${error.message}`);
      }
    }
    if (command.kind === "bomb") {
      const turn = dropBomb(state, command.position);
      if (turn) await view.show(state = turn.state, turnLines(turn));
      else view.say([NOTHING_TO_UNCOVER]);
    }
  }
  return { state, startedAt, endedAt };
}
