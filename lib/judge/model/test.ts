// A test, and what a model solution answered to it, as plain data. A packed assignment stores these.

import type { Input } from "../../report/result.ts";

export interface Test {
  readonly id: string;
  readonly inputs: readonly Input[];
  /** The bytes of a NAME.in, in base 64: all of standard input. Such a test has no `inputs`. */
  readonly stdin?: string;
  readonly args: readonly string[];
  readonly pin: number;
  /** What the program's folder holds at the start: each file by its path, in base 64. */
  readonly files: Readonly<Record<string, string>>;
  /** The files that the program must write. */
  readonly compare: readonly string[];
  /** The exit status that `# status:` asks for. */
  readonly expectedStatus?: number;
  readonly isExact: boolean;
  readonly isHidden: boolean;
}

/** What a program printed at its start or after an input, and what it did next. */
export interface Answer {
  readonly printed: string;
  readonly next: "ends" | "waits" | "asks again";
}

/** Its inputs are those that the model took. With `stdin`, its one answer is the whole output. */
export interface AnsweredTest extends Test {
  /** The opening, and then the answer to each input. */
  readonly answers: readonly Answer[];
  /** The model's exit status. It is not known from a NAME.out, or while the model still waits. */
  readonly status?: number;
  /** The text of each file to compare. */
  readonly written: Readonly<Record<string, string>>;
}

export interface Model {
  readonly tests: readonly AnsweredTest[];
  /** What chance decides: nothing, the answers, or also the input at which a test ends. */
  readonly chance: "none" | "answers" | "ending";
}
