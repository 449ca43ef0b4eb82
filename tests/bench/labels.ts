// What a class's expect.txt says of its programs, one a line:
//
//   ann: correct                    no test may fail
//   bob: wrong                      it may not get full marks
//   cem: *=pass tie=fail|unread     the verdicts that a test may get, where * is every other test
//
// The one word "refused" says that `mark` must stop at the assignment. A # starts a comment.

/** One student's verdict for each check. */
export type Verdicts = Readonly<Record<string, string>>;

export interface Label {
  readonly student: string;
  readonly isCorrect: boolean;
  /** The verdicts that each named test may get. */
  readonly allowed: ReadonlyMap<string, readonly string[]>;
}

function readLabel(line: string): Label {
  const [student, said = ""] = line.split(/:\s*/);
  if (said === "wrong") return { student, isCorrect: false, allowed: new Map() };
  const pairs = (said === "correct" ? "*=pass|unread" : said).split(/\s+/);
  if (!pairs.every((pair) => pair.includes("="))) throw new Error(`"${line}" is no label`);
  const allowed = new Map(
    pairs.map((pair) => pair.split("=")).map(([test, verdicts]) => [test, verdicts.split("|")]),
  );
  return { student, allowed, isCorrect: allowed.values().every((each) => each.includes("pass")) };
}

export function readLabels(text: string): Label[] | "refused" {
  const lines = text.split("\n").map((line) => line.replace(/#.*/, "").trim()).filter(Boolean);
  return lines[0] === "refused" ? "refused" : lines.map(readLabel);
}

/** Each way in which a student's verdicts go against their label. */
export function disagreements({ student, isCorrect, allowed }: Label, verdicts: Verdicts) {
  if (!isCorrect && Object.values(verdicts).every((verdict) => verdict === "pass")) {
    return [`${student} is wrong, and got full marks`];
  }
  const tests = Object.keys(verdicts).filter((check) => check !== "build");
  return [...new Set([...tests, ...allowed.keys()])].flatMap((test) => {
    const expected = allowed.get(test) ?? allowed.get("*");
    return test === "*" || !expected || expected.includes(verdicts[test])
      ? []
      : [`${student} got ${verdicts[test]} in ${test}, not ${expected.join(" or ")}`];
  });
}
