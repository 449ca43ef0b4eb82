import { CLASSIC, MODES } from "../../../games/bomber/rules/modes.ts";
import { BomberSession } from "../../../games/bomber/session.ts";
import { deepEqual, equal } from "../../support/assert.ts";
import { fc, forAll, seeds } from "../../support/property.ts";

const SETUP = { rows: 10, cols: 10, mode: CLASSIC, seed: 1n };
const bomb = (row: number, col: number) => ({ kind: "bomb", position: { row, col } } as const);

Deno.test("after any bombs and undos, the mode, size, seed and moves rebuild the position", () => {
  const command = fc.oneof(
    fc.tuple(fc.nat(10), fc.nat(10)).map(([row, col]) => bomb(row, col)),
    fc.constant({ kind: "undo" } as const),
  );
  return forAll(
    fc.tuple(fc.constantFrom(...MODES.values()), seeds, fc.array(command)),
    ([mode, seed, commands]) => {
      const played = new BomberSession({ ...SETUP, mode, seed }, { canUndo: true });
      commands.forEach((command) => played.apply(command));
      const rebuilt = new BomberSession(played.setup);
      equal(rebuilt.restore(played.state.moves), played.state.moves.length);
      deepEqual(rebuilt.state, played.state);
    },
  );
});

Deno.test("what a game does not allow is refused, and changes nothing", () => {
  const session = new BomberSession(SETUP);
  session.apply(bomb(5, 5));
  const before = session.state;
  for (const command of [bomb(10, 0), { kind: "undo" }, { kind: "hint" }] as const) {
    deepEqual(session.apply(command), [{ kind: "refused", command: command.kind }]);
  }
  equal(session.state, before);
});

Deno.test("the time runs from the start of the clock, and never backwards", () => {
  let now = 5000;
  const session = new BomberSession(SETUP, { now: () => now });
  session.startClock();
  now = 7259;
  session.apply(bomb(2, 9));
  equal(session.seconds, 2.25);
  now = 0;
  session.apply(bomb(1, 4));
  equal(session.seconds, 0);
});
