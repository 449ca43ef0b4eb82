// Each job is a worker thread, so that reading one program's output never holds up another's.

import { causeOf } from "../core/errors.ts";
import { MB, removeFolder, TemporaryFolder } from "../hosts/files.ts";
import { Lifetime } from "../hosts/lifetime.ts";
import { timeLimit } from "../driver/stopwatch.ts";
import type { Assignment } from "./assignment.ts";
import type { Judgement } from "./judgement.ts";
import type { Definition } from "./model/files/definition.ts";
import type { Submission } from "./submission/submission.ts";
import { judgeSubmission } from "./judge.ts";
import { environmentOf, type WorkerSetup } from "./setup.ts";

/** A submission may take as long as this many answers that never come. */
const MOST_TIMEOUTS = 30;
const LEAST_SECONDS = 120;
const SECONDS_TO_STOP = 3;
/** V8 lets a busy worker's heap grow, so past this a fresh one takes over. That is slow to warm up. */
const MOST_HEAP_BYTES = 96 * MB;

type Request = "stop" | { setup: WorkerSetup; submission: Submission; scratch: string };
type Answer =
  | { kind: "ready" | "stopped" }
  | { kind: "judged"; judgement: Judgement; heapBytes: number }
  | { kind: "failed"; cause: string };

/** The worker's side. */
export function serveJobs(assignmentFrom: (definition: Definition | string) => Assignment): void {
  const port = self as unknown as Worker;
  const answer = (message: Answer): void => port.postMessage(message);
  const lifetime = new Lifetime();
  lifetime.atExit(() => answer({ kind: "stopped" }));
  port.onmessage = async ({ data: request }: MessageEvent<Request>) => {
    if (request === "stop") return await lifetime.exit(0);
    const { setup, submission, scratch } = request;
    try {
      const environment = environmentOf(setup, scratch, lifetime);
      await using _cells = environment.sandbox?.reusingCells();
      const assignment = assignmentFrom(setup.assignment);
      const judgement = await judgeSubmission(submission, assignment, setup.judging, environment);
      await lifetime.ending;
      answer({ kind: "judged", judgement, heapBytes: Deno.memoryUsage().heapTotal });
    } catch (error) {
      await lifetime.ending;
      answer({ kind: "failed", cause: causeOf(error) });
    }
  };
  // Deno can lose a message that is sent to a worker while its modules load.
  answer({ kind: "ready" });
}

/** The worker's next answer of a kind. It is an error if the worker fails or takes too long. */
function expect<Kind extends Answer["kind"]>(
  worker: Worker,
  kind: Kind,
  seconds: number,
): Promise<Answer & { kind: Kind }> {
  const { promise, resolve, reject } = Promise.withResolvers<Answer & { kind: Kind }>();
  const limit = timeLimit(seconds, () => reject(new Error(`it took over ${seconds} s`)));
  worker.onmessage = ({ data }) => {
    if (data.kind === kind) resolve(data);
    else if (data.kind === "failed") reject(new Error(data.cause));
  };
  worker.onerror = (event) => {
    event.preventDefault();
    reject(new Error(event.message));
  };
  return promise.finally(() => limit[Symbol.dispose]());
}

export class JudgeWorkers implements AsyncDisposable {
  readonly #idle: Worker[] = [];
  readonly #started = new Set<Worker>();
  readonly #folders = new Set<string>();
  #isClosed = false;

  /** `workerUrl` is a module that calls `serveJobs`, and `hash` is its `methodKey`. */
  constructor(readonly workerUrl: string, readonly setup: WorkerSetup, readonly hash: string) {}

  /** Throws an error that says why, if there is no result. */
  async judge(submission: Submission): Promise<Judgement> {
    const { setup } = this;
    const worker = this.#idle.pop() ?? await this.#start();
    if (this.#isClosed) throw new Error("the run was stopped");
    const scratch = new TemporaryFolder().path;
    this.#folders.add(scratch);
    try {
      worker.postMessage({ setup, submission, scratch } satisfies Request);
      const seconds = Math.max(LEAST_SECONDS, MOST_TIMEOUTS * setup.judging.timeoutSeconds);
      const { judgement, heapBytes } = await expect(worker, "judged", seconds);
      if (heapBytes > MOST_HEAP_BYTES) await this.#stop(worker);
      else if (this.#started.has(worker)) this.#idle.push(worker);
      return judgement;
    } catch (error) {
      await this.#stop(worker);
      throw error;
    } finally {
      await removeFolder(scratch);
      this.#folders.delete(scratch);
    }
  }

  async #start(): Promise<Worker> {
    const worker = new Worker(this.workerUrl, { type: "module" });
    await expect(worker, "ready", LEAST_SECONDS);
    this.#started.add(worker);
    return worker;
  }

  /** A worker that does not answer is ended all the same, and its sandboxes die with it. */
  async #stop(worker: Worker): Promise<void> {
    if (!this.#started.delete(worker)) return;
    worker.postMessage("stop" satisfies Request);
    await expect(worker, "stopped", SECONDS_TO_STOP).catch(() => {});
    worker.terminate();
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#isClosed = true;
    await Promise.all([...this.#started].map((worker) => this.#stop(worker)));
    await Promise.all([...this.#folders].map(removeFolder));
  }
}
