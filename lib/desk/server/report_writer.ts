// Keeps marks.csv, index.html and the feedback in step with the decisions. For a large class that
// takes seconds, so a worker does it while the desk goes on answering.

import { setTimeout as sleep } from "node:timers/promises";
import { causeOf } from "../../core/errors.ts";
import { writeReports } from "../reports.ts";
import { MarksFolder } from "../../marking/marks_folder.ts";

/** Changes that come this close together are written once. */
const GATHER_MS = 400;

export class ReportWriter implements AsyncDisposable {
  readonly #worker = new Worker(import.meta.url, { type: "module" });
  #queue = Promise.resolve();
  #isQueued = false;

  constructor(readonly out: string, readonly warn: (message: string) => void) {}

  update(): void {
    if (this.#isQueued) return;
    this.#isQueued = true;
    this.#queue = this.#queue.then(async () => {
      await sleep(GATHER_MS);
      this.#isQueued = false;
      this.#worker.postMessage(this.out);
      const { data } = await new Promise<MessageEvent>((done) => this.#worker.onmessage = done);
      if (data) this.warn(`The decisions are saved, but the reports are behind: ${data}`);
    });
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.update();
    await this.#queue;
    this.#worker.terminate();
  }
}

function writeCurrentReports(out: string): void {
  const sheet = new MarksFolder(out).sheet();
  writeReports(out, sheet);
  // A `mark` may have finished meanwhile, and its reports must not give way to older ones.
  const now = new MarksFolder(out).sheet();
  if (now.waiting === 0 && JSON.stringify(now) !== JSON.stringify(sheet)) writeReports(out, now);
}

if (import.meta.main) {
  const port = self as unknown as Worker;
  port.onmessage = ({ data: out }) => {
    try {
      writeCurrentReports(out);
      port.postMessage(undefined);
    } catch (error) {
      port.postMessage(causeOf(error));
    }
  };
}
