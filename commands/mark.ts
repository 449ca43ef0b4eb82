import * as bomber from "../assignments/bomber/assignment.ts";
import { REFEREES } from "../assignments/all.ts";
import * as rpsls from "../assignments/rpsls/assignment.ts";
import type { ProcessHost } from "../lib/hosts/process.ts";
import type { Assignments } from "../lib/marking/assignment.ts";
import { mark } from "../lib/marking/run/mark_class.ts";
import { serveJobs } from "../lib/marking/run/workers.ts";

const ASSIGNMENTS: Assignments = new Map(
  Object.entries({ rpsls, bomber })
    .map(([game, assignment]) => [game, { ...assignment, referee: REFEREES.get(game)! }]),
);

export function run(args: string[], host: ProcessHost): Promise<void> {
  return mark(args, host, ASSIGNMENTS, import.meta.url);
}

// Each job's worker starts from this module too.
if (import.meta.main) serveJobs(ASSIGNMENTS);
