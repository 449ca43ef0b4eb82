// Keeps the reports in step with the desk. A save writes that student's feedback and marks.csv.
// index.html takes seconds for a large class, so it only gains a notice, until the desk closes.

import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { causeOf } from "../../core/errors.ts";
import { tryStat, writeAtomically } from "../../hosts/files.ts";
import type { Mark, MarkSheet } from "../../marking/grading/marks.ts";
import { marksCsvHeader, marksCsvRow } from "../../marking/results/csv.ts";
import { writeReports, writeStudent } from "../reports.ts";

const STALE_NOTICE = `<p id="stale" class="notice">This page is behind the marker's decisions. ` +
  "It is written again when review stops, and by mark and grades.</p>\n";

export class LiveReports {
  /** Why the reports are behind, until all of them have been written. */
  failure?: string;
  readonly #rows = new WeakMap<Mark, string>();
  /** What `version` gave after the last write of ours. */
  #written = "";
  #isIndexStale = false;

  constructor(readonly out: string, readonly warn: (message: string) => void) {}

  /** Changes at each save, and whenever a command changes the class or writes its reports. */
  version(): string {
    return JSON.stringify(["class.json", "marks.csv", "index.html"].map((name) => {
      const { ino, mtime, size } = tryStat(join(this.out, name)) ?? {};
      return [ino, mtime, size];
    }));
  }

  areWrittenByAnother(): boolean {
    return this.version() !== this.#written;
  }

  /** A decision is safe on disk by now, so a failure is reported and not thrown. */
  #attempt(write: () => void): void {
    try {
      write();
    } catch (error) {
      const failure = `The decisions are saved, but the reports are behind: ${causeOf(error)}`;
      if (failure !== this.failure) this.warn(failure);
      this.failure = failure;
    }
    this.#written = this.version();
  }

  /** While a `mark` has students left to judge, the reports are its to write. */
  writeAll(sheet: MarkSheet): void {
    this.#attempt(() => {
      this.#isIndexStale = false;
      if (sheet.waiting > 0) return;
      writeReports(this.out, sheet);
      this.failure = undefined;
    });
  }

  /** It comes before a save, so that no kill leaves the page behind without its notice. */
  flagIndex(): void {
    const path = join(this.out, "index.html");
    if (this.#isIndexStale || !tryStat(path)) return;
    this.#attempt(() => {
      appendFileSync(path, STALE_NOTICE);
      this.#isIndexStale = true;
    });
  }

  update(sheet: MarkSheet, changed: readonly Mark[]): void {
    if (changed.length === 0) return;
    const { scheme, marks } = sheet;
    this.flagIndex();
    this.#attempt(() => {
      for (const mark of this.failure ? marks : changed) writeStudent(this.out, mark, scheme);
      const rows = marks.map((mark) =>
        this.#rows.getOrInsertComputed(mark, () => marksCsvRow(mark, scheme))
      );
      const csv = marksCsvHeader(scheme) + rows.join("");
      writeAtomically(join(this.out, "marks.csv"), new TextEncoder().encode(csv));
      this.failure = undefined;
    });
  }
}
