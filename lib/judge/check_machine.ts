// Before anyone is judged, a program of our own must build and play as a submission would.

import { causeOf, UserError } from "../core/errors.ts";
import { TemporaryFolder } from "../hosts/files.ts";
import type { Lifetime } from "../hosts/lifetime.ts";
import { start } from "../driver/driver.ts";
import { describeStop, isSuccess } from "../driver/stop.ts";
import { Candidate } from "./build/candidate.ts";
import { environmentOf, type WorkerSetup } from "./setup.ts";

const SOURCE = String.raw`#include <math.h>
#include <stdio.h>
#include <time.h>

int main(void) {
  double number;
  printf("%ld\n", (long)time(NULL));
  if (scanf("%lf", &number) != 1 || !fopen("log.txt", "w")) return 1;
  printf("root %g\n", sqrt(number));
}
`;
const FILES = [{ path: "own.c", bytes: new TextEncoder().encode(SOURCE), isExecutable: false }];
const HINTS = { program: "own", functions: [], words: [] };
const SECONDS = 30;

async function buildAndPlay(candidate: Candidate): Promise<void> {
  const { finding } = await candidate.build();
  if (finding.verdict !== "pass") throw new Error(finding.details?.[0]?.text ?? finding.summary);
  const launch = { ...await candidate.runnable(), terminal: { columns: 80, rows: 24 }, pin: 1 };
  await using running = await start(launch, candidate.lifetime);
  const opening = await running.next();
  running.type("49");
  const { printed, stop } = await running.next();
  const output = (opening.printed + printed).trim();
  if (!/^\d+\nroot 7$/.test(output) || !isSuccess(stop)) {
    throw new Error(`it ${describeStop(stop)}, and printed: ${output}`);
  }
  if (running.warnings.length > 0) throw new Error(running.warnings.join(" "));
  if (Math.abs(parseInt(output) - Date.now() / 1000) < SECONDS) {
    throw new Error("its clock could not be pinned");
  }
}

/** Throws a `UserError` that names the machine's fault, if it has one. */
export async function checkMachine(setup: WorkerSetup, lifetime: Lifetime): Promise<void> {
  await using scratch = new TemporaryFolder(lifetime);
  const environment = environmentOf(setup, scratch.path, lifetime);
  try {
    await buildAndPlay(new Candidate(FILES, HINTS, { timeoutSeconds: SECONDS }, environment));
  } catch (error) {
    throw new UserError(
      "nobody was judged, because this machine cannot build and play a C program of our own: " +
        causeOf(error).replace(/\s+/g, " "),
    );
  }
}
