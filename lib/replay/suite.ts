// Replays transcripts against their goldens, and writes the goldens that are to change.

import { isQuit } from "../core/dialogue.ts";
import { causeOf, STATUS, UserError } from "../core/errors.ts";
import type { Host } from "../core/host.ts";
import { runInOrder } from "../core/in_order.ts";
import { joinLines, lowerAscii, printable } from "../core/text.ts";
import { writeAtomically } from "../hosts/files.ts";
import { Progress } from "../report/progress.ts";
import { countWithStatus, type TestCase } from "../report/test_formats.ts";
import { painter } from "../tui/style.ts";
import { holdsWildcard } from "./compare/wildcard.ts";
import { explainFailure } from "./explain/failure.ts";
import { describeWarning } from "./explain/messages.ts";
import { checkWildcards, findFailure, findLeftover } from "./failure.ts";
import { REPLAY_REPORTERS, type ReplayReporterName } from "./reporters.ts";
import type { ReplayFailure, Run, Runner, Warning } from "./result.ts";
import { goldenBeside, goldenPathOf, identityOf, loadTranscript } from "./transcript/files.ts";
import type { Transcript } from "./transcript/transcript.ts";

export interface SuiteOptions {
  readonly runner: Runner;
  /** What to do where the output differs from its golden, or has none. */
  readonly action: "check" | "update" | "review";
  readonly strict: boolean;
  /** The command for a transcript that has none. */
  readonly run?: string;
  readonly jobs: number;
  readonly reporter: ReplayReporterName;
  /** The command line that would write a transcript's golden. */
  updateCommand(path: string): string;
}

/** Asks what to do with a difference. The end of input quits. */
async function askChoice(host: Host): Promise<"accept" | "skip" | "quit"> {
  while (true) {
    const answer = lowerAscii(await host.ask("[a]ccept, [s]kip or [q]uit? ") ?? "quit");
    if (isQuit(answer)) return "quit";
    if (answer === "a" || answer === "accept") return "accept";
    if (answer === "s" || answer === "skip") return "skip";
    if (answer !== "") host.write("Enter a to make this output the golden, s to leave it, or q.\n");
  }
}

async function updateGolden(
  path: string,
  output: Uint8Array,
  failure: ReplayFailure,
  host: Host,
): Promise<Warning[]> {
  const name = goldenPathOf(path);
  const { golden, lost } = failure.kind === "difference"
    ? (await import("./compare/update.ts")).revisedGolden(output, failure.difference)
    : { golden: output, lost: [] };
  if (identityOf(name) === identityOf(path)) {
    throw new UserError(`cannot write ${name}: it is also the transcript`);
  }
  // A Ctrl-C that is waiting gets through before anything is written.
  await host.pause();
  writeAtomically(name, golden);
  const warnings: Warning[] = [];
  if (lost.length > 0) warnings.push({ kind: "wildcards lost", lines: lost });
  if (holdsWildcard(output)) warnings.push({ kind: "wildcard printed" });
  return warnings;
}

type Judged = Pick<TestCase, "status" | "type" | "lines">;

/** Replays every transcript, reports on each and on the whole, and returns the exit status. */
export async function runSuite(
  paths: readonly string[],
  options: SuiteOptions,
  host: Host,
): Promise<number> {
  const { action, updateCommand } = options;
  const terminal = options.reporter === "text" ? host.terminal : undefined;
  const paint = painter(terminal?.colour);
  const reporter = REPLAY_REPORTERS[options.reporter];
  const tests: TestCase[] = [];
  let hasQuit = false;
  let done = 0;
  using progress = new Progress(
    (seconds) => `${done} of ${paths.length} replayed, ${seconds} s`,
    action !== "review",
  );

  async function judge(transcript: Transcript, run: Run, warnings: Warning[]): Promise<Judged> {
    const path = transcript.name;
    const golden = goldenBeside(path);
    const failure = findFailure(transcript, run, golden, options.strict);
    if (!failure) {
      warnings.push(...checkWildcards(transcript, golden));
      return { status: "passed", lines: [] };
    }
    if (failure.kind === "fault" || action === "check") {
      const lines = await explainFailure(path, failure, { paint, terminal, updateCommand });
      return { status: "failed", type: failure.kind, lines };
    }
    if (action === "review") {
      host.write(joinLines(await explainFailure(path, failure, { paint, terminal })));
      const choice = await askChoice(host);
      hasQuit = choice === "quit";
      if (choice !== "accept") return { status: "failed", lines: [] };
    }
    warnings.push(...await updateGolden(path, run.stdout, failure, host));
    return { status: "noted", lines: [printable(`wrote ${golden.name}`)] };
  }

  /** Whatever is wrong with one file is in its result, so that the others can go on. */
  async function replayFile(path: string): Promise<[TestCase, Warning[]]> {
    const startedAt = performance.now();
    const warnings: Warning[] = [];
    let judged: Judged;
    try {
      const transcript = loadTranscript(path, options.run);
      warnings.push(...transcript.headerWarnings);
      const run = await options.runner(transcript);
      judged = await judge(transcript, run, warnings);
      warnings.push(...findLeftover(transcript, run));
      // The driver's limits may be the very cause of a failure, or of a second for each input.
      const isSlow = performance.now() - startedAt > 1000 * (2 + (run.readAt?.length ?? 0));
      const limits = judged.status === "failed" || isSlow ? run.limits?.() ?? [] : [];
      warnings.push(...limits.map((text) => ({ kind: "limit", text } as const)));
    } catch (error) {
      const why = error instanceof UserError
        ? error.message
        : `${path}: internal error: ${causeOf(error)}`;
      judged = { status: "error", type: "unusable", lines: [printable(why)] };
    }
    const seconds = (performance.now() - startedAt) / 1000;
    done++;
    await host.pause();
    return [{ name: path, seconds, ...judged }, warnings];
  }

  function report([test, warnings]: [TestCase, Warning[]]): void {
    progress.hide();
    host.write(reporter.test?.(test, tests.length, paint) ?? "");
    tests.push(test);
    if (test.status === "error") host.warn(`replay: ${test.lines[0]}`);
    for (const warning of warnings) host.warn(`Warning: ${describeWarning(test.name, warning)}`);
  }

  host.write(reporter.start?.(paths.length) ?? "");
  const pending = paths.values().filter(() => !hasQuit);
  await runInOrder(pending, Math.min(options.jobs, paths.length), replayFile, report);
  progress.hide();
  host.write(reporter.finish(tests, paths.length));

  if (countWithStatus(tests, "error") > 0) return STATUS.unusable;
  return countWithStatus(tests, "failed") > 0 ? STATUS.failed : STATUS.ok;
}
