// What a test's own files say of its answer: NAME.out, and `# status:`.

import { UserError } from "../../../core/errors.ts";
import { quote } from "../../../core/text.ts";
import type { AnsweredTest } from "../test.ts";
import { asTest, type WrittenTest } from "./test_files.ts";

/** For an assignment with no model. `solution` is where one would be. */
export function answeredByFile(test: WrittenTest, solution: string): AnsweredTest {
  const { expected } = test;
  if (!expected) {
    const remedy = test.stdin === undefined
      ? "or move the file to provided/ if it is data"
      : `or the output in ${test.id}.out`;
    throw new UserError(
      `nothing answers the test ${test.id}; put a model solution in ${solution}, ${remedy}`,
    );
  }
  return { ...asTest(test), answers: [{ printed: expected.text, next: "ends" }], written: {} };
}

/** Blanks at the end of a line or of the text cannot be seen, and editors drop them. */
function visibleLines(text: string): string[] {
  return text.trimEnd().split("\n").map((line) => line.trimEnd());
}

/** Throws if the model's answer to a test is not the one that its files give. */
export function checkAgreement(
  { id, expected, expectedStatus }: WrittenTest,
  { answers, status }: AnsweredTest,
): void {
  if (expectedStatus !== undefined && status !== undefined && status !== expectedStatus) {
    throw new UserError(
      `the test ${id} has "# status: ${expectedStatus}", and the model solution ends with ${status}`,
    );
  }
  if (!expected) return;
  const inFile = visibleLines(expected.text);
  const byModel = visibleLines(answers.map(({ printed }) => printed).join(""));
  const longer = inFile.length > byModel.length ? inFile : byModel;
  const at = longer.findIndex((_, index) => inFile[index] !== byModel[index]);
  if (at < 0) return;
  const column = sharedLength(inFile[at] ?? "", byModel[at] ?? "");
  const [wanted, got] = [inFile[at], byModel[at]].map((line) => excerptAt(line, column));
  throw new UserError(
    `the model solution and ${expected.path} disagree at line ${
      at + 1
    }: the model prints ${got}, ` +
      `and the file has ${wanted}; mend one, or remove it`,
  );
}

function sharedLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** `quote` shortens a long line, so it starts near the difference. */
function excerptAt(line: string | undefined, column: number): string {
  if (line === undefined) return "nothing more";
  return quote(column > 25 ? `...${line.slice(column - 15)}` : line);
}
