import { UserError } from "../../lib/core/errors.ts";
import type { Host } from "../../lib/core/host.ts";
import { parseCommand } from "./lines/commands.ts";
import { badLine, formatPosition, NOTHING_TO_UNCOVER, turnLines } from "./lines/messages.ts";
import type { Options } from "./options.ts";
import { dropBomb, type State } from "./rules/game.ts";
import type { View } from "./lines/line_view.ts";

export interface Played {
  /** It has no ending if the player quit. */
  readonly state: State;
  readonly startedAt: number;
  readonly endedAt: number;
}

/** An unreadable log must not cost the game in progress. */
async function tryTopScores(amount: number, host: Host, options: Options): Promise<void> {
  const { displayTopScores } = await import("./lines/score_table.ts");
  try {
    await displayTopScores(amount, host, options.scores);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    host.warn(`Warning: ${error.message}`);
  }
}

/** Takes the player's commands until the game ends or they quit. */
export async function playTurns(start: State, view: View, options: Options): Promise<Played> {
  const startedAt = view.host.now();
  const earlier: State[] = [];
  let state = start;
  while (true) {
    const command = parseCommand(await view.ask(), state.board, options.practice);
    // A system clock can be set back during a game.
    const endedAt = Math.max(startedAt, view.host.now());
    switch (command.kind) {
      case "bomb": {
        const turn = dropBomb(state, command.position);
        if (!turn) {
          view.say([NOTHING_TO_UNCOVER]);
          break;
        }
        earlier.push(state);
        state = turn.state;
        await view.show(state, turnLines(turn));
        break;
      }
      case "undo": {
        const undone = state.moves.at(-1);
        state = earlier.pop() ?? state;
        if (undone) await view.show(state, [`The bomb at ${formatPosition(undone)} is taken back`]);
        else view.say(["There is no bomb to take back."]);
        break;
      }
      case "hint": {
        const { text, position } = (await import("./lines/advice.ts")).hintFor(state);
        view.say([text], position);
        break;
      }
      case "top":
        await tryTopScores(command.amount, view.host, options);
        break;
      case "bad":
        view.say([badLine(state.board, options.practice)]);
    }
    if (state.ending || command.kind === "quit") return { state, startedAt, endedAt };
  }
}
