// What marking needs of an assignment. It does not know where the checks come from.

import type { Settings } from "../core/schema.ts";
import type { Check } from "../report/result.ts";
import type { Candidate } from "./build/candidate.ts";
import type { ProjectHints } from "./build/source_tree.ts";
import type { SubmittedFile } from "./file_kinds.ts";
import type { LatePolicy } from "./late_policy.ts";
import type { Definition } from "./model/files/definition.ts";
import type { RubricFile } from "./rubric.ts";

export interface Assignment {
  /** What a command line calls it. */
  readonly name: string;
  readonly title: string;
  readonly hints: ProjectHints;
  /** In the order of the marks. The first is `BUILDS`. */
  readonly checks: readonly Check<Candidate>[];
  readonly rubric: RubricFile;
  readonly late: LatePolicy;
  /** What a student's adapter may hold. */
  readonly adapterSettings: Settings;
  /** The course's own files, which are laid over every submission and are no student's work. */
  readonly provided?: readonly SubmittedFile[];
  /**
   * For a teacher's own assignment: plain data from which a worker makes all of the above again.
   * A judgement holds only while this stays the same.
   */
  readonly definition?: Definition;
  /** Where it is kept, if it holds answers that no submission may read. */
  readonly path?: string;
}
