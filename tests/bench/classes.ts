// Marks classes whose programs are labelled, and counts where the marks agree with the labels.
//
//   deno run -A tests/bench/classes.ts FOLDER [CHECKOUT [OUT]]
//
// FOLDER is one class or holds several. A class has assignment/, class/ and expect.txt (see
// labels.ts). CHECKOUT is the Reprise to run, this one by default. The marks are kept in OUT.

import { existsSync, readdirSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { openQuestions } from "../../lib/report/questions.ts";
import { ROOT } from "../support/system.ts";
import { passersOfExactText } from "./exact_text.ts";
import { disagreements, readLabels, type Verdicts } from "./labels.ts";
import { printTable } from "./table.ts";

interface Program {
  readonly isCorrect: boolean;
  /** "pass" is full marks with no question, and "fail" is a failed test, whatever else is open. */
  readonly outcome: "pass" | "fail" | "open";
  readonly passesExactText: boolean;
}

interface MarkedClass {
  readonly name: string;
  readonly programs: readonly Program[];
  readonly questions: number;
  readonly disagreements: readonly string[];
}

/** Each student's verdicts. Names and verdicts lead a row of marks.csv, and need no quotes. */
function readVerdicts(marks: string): Map<string, Verdicts> {
  const [header, ...rows] = Deno.readTextFileSync(join(marks, "marks.csv")).trim().split(/\r?\n/)
    .map((row) => row.split(",").map((cell) => cell.replace(/^'/, "")));
  const checks = header.slice(1, header.indexOf("points"));
  return new Map(rows.map(([student, ...cells]) => [
    student,
    Object.fromEntries(checks.map((check, index) => [check, cells[index]])),
  ]));
}

/** The keys of a student's open questions. bf72eb0 asks them as unknown phrases. */
function readQuestions(marks: string, student: string): string[] {
  const keys: string[] = [];
  JSON.parse(Deno.readTextFileSync(join(marks, ".judged", `${student}.json`)), (_, value) => {
    if (value?.verdict !== "unread") return value;
    for (const { key } of openQuestions(value)) keys.push(key);
    for (const { text, isKnown } of value.wording?.phrases ?? []) if (!isKnown) keys.push(text);
    return value;
  });
  return keys;
}

function outcomeOf(verdicts: Verdicts): Program["outcome"] {
  const all = Object.values(verdicts);
  return all.includes("fail") ? "fail" : all.includes("unread") ? "open" : "pass";
}

async function markClass(folder: string, checkout: string, out: string): Promise<MarkedClass> {
  const name = basename(folder);
  const marks = join(out, name);
  const labels = readLabels(Deno.readTextFileSync(join(folder, "expect.txt")));
  const paths = [join(folder, "assignment"), join(folder, "class"), "--out", marks];
  const { success, stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["run", "-qA", join(checkout, "cli.ts"), "mark", ...paths, "--jobs", "1"],
  }).output();
  if (!success || labels === "refused") {
    const surprise = success ? "was marked" : `was refused: ${new TextDecoder().decode(stderr)}`;
    const isExpected = !success && labels === "refused";
    return { name, programs: [], questions: 0, disagreements: isExpected ? [] : [surprise.trim()] };
  }
  const verdicts = readVerdicts(marks);
  const passers = await passersOfExactText(folder);
  const marked = labels.map((label) => {
    const found = verdicts.get(label.student);
    if (!found) throw new Error(`${name}: expect.txt names ${label.student}, who was not marked`);
    return { label, found, questions: readQuestions(marks, label.student) };
  });
  return {
    name,
    programs: marked.map(({ label, found }) => ({
      isCorrect: label.isCorrect,
      outcome: outcomeOf(found),
      passesExactText: passers.has(label.student),
    })),
    questions: new Set(marked.flatMap(({ questions }) => questions)).size,
    disagreements: marked.flatMap(({ label, found }) => disagreements(label, found)),
  };
}

function row(name: string, classes: readonly MarkedClass[]) {
  const programs = classes.flatMap((each) => each.programs);
  const counts = (isCorrect: boolean) => {
    const group = programs.filter((each) => each.isCorrect === isCorrect);
    const count = (outcome: string) => group.filter((each) => each.outcome === outcome).length;
    const exact = group.filter((each) => each.passesExactText).length;
    return [group.length, count("pass"), count("open"), count("fail"), exact];
  };
  const questions = classes.reduce((sum, each) => sum + each.questions, 0);
  return [name, ...counts(true), ...counts(false), `${questions} for ${programs.length}`];
}

export async function benchClasses(folder?: string, checkout = ROOT, keepIn?: string) {
  if (!folder) return console.log("\nName a folder of labelled classes to measure their marks.");
  const folders = [folder, ...readdirSync(folder).sort().map((name) => join(folder, name))]
    .filter((each) => existsSync(join(each, "expect.txt")));
  if (folders.length === 0) throw new Error(`${folder} holds no class with an expect.txt`);
  const out = keepIn ?? Deno.makeTempDirSync({ prefix: "reprise-classes-" });
  const classes: MarkedClass[] = [];
  try {
    for (const each of folders) {
      const marked = await markClass(each, checkout, out);
      for (const text of marked.disagreements) console.log(`${marked.name}: ${text}`);
      classes.push(marked);
    }
  } finally {
    if (!keepIn) Deno.removeSync(out, { recursive: true });
  }
  const columns = ["Full marks", "Open", "Fail", "Pass on exact text"];
  const markable = classes.filter(({ programs }) => programs.length > 0);
  printTable(
    `${markable.length} of ${classes.length} classes were marked`,
    ["Class", "Correct", ...columns, "Wrong", ...columns, "Questions for students"],
    [...markable.map((each) => row(each.name, [each])), row("All", markable)],
  );
}

if (import.meta.main) await benchClasses(...Deno.args.map((path) => resolve(path)));
