// deno task bench [PART...] [FILE of recorded games, or FOLDER for "similar" or "classes"]

import { resolve } from "node:path";
import { causeOf } from "../../lib/core/errors.ts";
import { benchClasses } from "./classes.ts";
import { benchDaily } from "./daily.ts";
import { benchDesk } from "./desk.ts";
import { benchDriver } from "./driver.ts";
import { benchExact } from "./exact.ts";
import { benchHunt } from "./hunt.ts";
import { benchMarking } from "./marking.ts";
import { benchMutation } from "./mutation.ts";
import { benchOpponent } from "./opponent.ts";
import { benchReferee } from "./referee.ts";
import { benchSimilar } from "./similar.ts";
import { benchSolver } from "./solver.ts";
import { benchSpeed } from "./speed.ts";
import { benchTimer } from "./timer.ts";

const parts: Record<string, (path?: string) => unknown> = {
  speed: benchSpeed,
  driver: benchDriver,
  timer: benchTimer,
  hunt: benchHunt,
  daily: benchDaily,
  solver: benchSolver,
  puzzle: benchExact,
  opponent: benchOpponent,
  referee: benchReferee,
  mutation: () => benchMutation(),
  similar: benchSimilar,
  marking: () => benchMarking(),
  classes: benchClasses,
  desk: benchDesk,
};
const chosen = Object.entries(parts).filter(([name]) => Deno.args.includes(name));
const file = Deno.args.find((arg) => !Object.hasOwn(parts, arg));
const path = file && resolve(Deno.env.get("INIT_CWD") ?? ".", file);

if (path && !await Deno.stat(path).catch(() => false)) {
  console.error(
    `bench: "${file}" is no file or folder, nor one of ${Object.keys(parts).join(", ")}`,
  );
  Deno.exit(2);
}
try {
  for (const [, bench] of chosen.length > 0 ? chosen : Object.entries(parts)) await bench(path);
} catch (error) {
  console.error(`bench: ${causeOf(error)}`);
  Deno.exit(2);
}
