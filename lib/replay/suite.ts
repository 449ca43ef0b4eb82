import { STATUS } from "../core/errors.ts";
import type { Host } from "../core/host.ts";
import { painter } from "../tui/style.ts";
import { checkFile, type CheckOptions, type Result } from "./check.ts";
import { runInOrder } from "../core/in_order.ts";
import type { Options } from "./options.ts";
import { Progress } from "../hosts/progress.ts";
import { REPORTERS } from "./report/reporters.ts";
import { review } from "./review.ts";
import type { Runner } from "./run.ts";

/** Checks every transcript, reports on each and on the whole, and returns the exit status. */
export async function runSuite(
  paths: readonly string[],
  runner: Runner,
  options: Options,
  host: Host,
): Promise<number> {
  const paint = painter(options.reporter === "text" && host.terminal?.colour);
  const reporter = REPORTERS[options.reporter](paint);
  using progress = new Progress(paths.length, options.action !== "review");
  const results: Result[] = [];
  let hasQuit = false;

  async function acceptOnReview(explain: () => Promise<string[]>): Promise<boolean> {
    const choice = await review(await explain(), host);
    hasQuit = choice === "quit";
    return choice === "accept";
  }

  const checkOptions: CheckOptions = {
    ...options,
    runner,
    paint,
    updateCommand: (path) => `${host.command} ${options.updateArgs(path)}`,
    accept: options.action === "review"
      ? acceptOnReview
      : options.action === "update"
      ? () => Promise.resolve(true)
      : undefined,
  };

  function* pending(): Generator<string> {
    for (const path of paths) if (!hasQuit) yield path;
  }

  async function check(path: string): Promise<Result> {
    const result = await checkFile(path, checkOptions);
    progress.done++;
    await host.pause();
    return result;
  }

  function report(result: Result): void {
    progress.hide();
    host.write(reporter.result(result, results.push(result) - 1));
    if (result.verdict === "unusable") host.warn(`replay: ${result.details[0]}`);
    if (result.warning) host.warn(`Warning: ${result.warning}`);
  }

  host.write(reporter.start(paths.length));
  await runInOrder(pending(), Math.min(options.jobs, paths.length), check, report);
  progress.hide();
  host.write(reporter.finish(results, paths.length));
  await host.pause();

  if (results.some(({ verdict }) => verdict === "unusable")) return STATUS.unusable;
  return results.some(({ verdict }) => verdict === "failed") ? STATUS.failed : STATUS.ok;
}
