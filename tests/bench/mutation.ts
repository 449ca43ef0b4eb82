// How many planted bugs the referees report, and whether they leave correct programs alone.
//
// For a part of it: deno run -A tests/bench/mutation.ts WORD...
// A bug is run if each word is its game, its program's file or its check, or else is in its name.
// The correct programs of those bugs run too. The word "correct" runs no bugs.

import { Sandbox } from "../support/system.ts";
import { type CorrectProgram, plant, type PlantedBug, readPrograms } from "./mutation/bugs.ts";
import { percent, printTable, range } from "./table.ts";

const AT_ONCE = 2;

interface Trial {
  program: CorrectProgram;
  bug?: PlantedBug;
}

interface JudgedTrial extends Trial {
  checks: { id: string; verdict: string; summary: string }[];
}

function chooseTrials(words: string[]): Trial[] {
  const programs = readPrograms();
  const all = programs.flatMap((program) =>
    [undefined, ...program.bugs].map((bug) => ({ program, bug }))
  );
  const tagsOf = ({ program, bug }: Trial) => [program.game, program.file, bug?.check ?? "correct"];
  const tags = new Set(all.flatMap(tagsOf));
  const chosen = all.filter((trial) =>
    words.every((word) =>
      tags.has(word) ? tagsOf(trial).includes(word) : trial.bug?.name.includes(word)
    )
  );
  if (chosen.length === 0) throw new Error(`No bug matches: ${words.join(" ")}`);
  return all.filter((trial) =>
    trial.bug ? chosen.includes(trial) : chosen.some(({ program }) => program === trial.program)
  );
}

/** Gives the command that runs the program. */
async function build(box: Sandbox, file: string, source: string) {
  box.write(file, source);
  const isPython = file.endsWith(".py");
  const compiler = isPython ? ["python3", "-m", "py_compile"] : ["gcc", "-o", "game"];
  const { code, stderr } = await box.run([...compiler, file]);
  if (code !== 0) throw new Error(`${file} does not compile: ${stderr}`);
  return isPython ? `python3 ${box.path(file)}` : box.path("game");
}

async function judge({ program, bug }: Trial): Promise<JudgedTrial> {
  const { game, file, source } = program;
  const box = new Sandbox();
  try {
    const command = await build(box, file, bug ? plant(source, bug) : source);
    const args = ["referee", game, "--exec", command, "--reporter", "json"];
    const { stdout, stderr } = await box.reprise(args);
    if (!stdout) throw new Error(`The referee gave no report on ${bug?.name ?? file}: ${stderr}`);
    return { program, bug, checks: JSON.parse(stdout).checks };
  } finally {
    Deno.removeSync(box.folder, { recursive: true });
  }
}

async function judgeAll(trials: Trial[]) {
  const judged: JudgedTrial[] = [];
  const waiting = trials.entries();
  await Promise.all(
    range(AT_ONCE).map(async () => {
      for (const [index, trial] of waiting) judged[index] = await judge(trial);
    }),
  );
  return judged;
}

const programOf = ({ program }: Trial) => `${program.game}/${program.file}`;
const rightCheck = ({ bug, checks }: JudgedTrial) => checks.find(({ id }) => id === bug?.check);
const isReported = (trial: JudgedTrial) => rightCheck(trial)?.verdict === trial.bug?.due;
const wrongFails = ({ bug, checks }: JudgedTrial) =>
  checks.filter(({ id, verdict }) => verdict === "fail" && id !== bug?.check);
const cell = (text = "") => text.replace(/\s+/g, " ").replaceAll("|", "\\|");

function printCorrect(correct: JudgedTrial[]) {
  const failed = correct.filter((trial) => wrongFails(trial).length > 0);
  printTable(
    `Correct programs with a fail: ${failed.length} of ${correct.length}. What did not pass:`,
    ["Program", "Check", "Verdict", "Summary"],
    correct.flatMap((trial) =>
      trial.checks.filter(({ verdict }) => verdict !== "pass")
        .map(({ id, verdict, summary }) => [programOf(trial), id, verdict, cell(summary)])
    ),
  );
}

function printBugs(planted: JudgedTrial[]) {
  const missed = planted.filter((trial) => !isReported(trial));
  const reported = planted.length - missed.length;
  const share = percent(reported / planted.length);
  const noted = missed.filter((trial) => rightCheck(trial)?.verdict === "note").length;
  const byCheck = Map.groupBy(planted, ({ program, bug }) => `${program.game} ${bug!.check}`);
  printTable(
    `Bugs given the due verdict by the right check: ${reported} of ${planted.length} (${share}). ` +
      `It gave ${noted} more a note.`,
    ["Check", "Bugs", "Reported"],
    [...byCheck].map(([check, trials]) => [check, trials.length, trials.filter(isReported).length]),
  );
  printTable(
    `Bugs missed: ${missed.length}`,
    ["Program", "Bug", "Check", "Due", "Given", "Summary"],
    missed.map((trial) => {
      const { name, check, due } = trial.bug!;
      const given = rightCheck(trial);
      return [programOf(trial), name, check, due, cell(given?.verdict), cell(given?.summary)];
    }),
  );
  const spread = planted.filter((trial) => wrongFails(trial).length > 0);
  printTable(
    `Bugs that failed another check: ${spread.length}`,
    ["Program", "Bug", "Other check", "Summary"],
    spread.flatMap((trial) =>
      wrongFails(trial)
        .map(({ id, summary }) => [programOf(trial), trial.bug!.name, id, cell(summary)])
    ),
  );
}

export async function benchMutation(words: string[] = []) {
  const judged = await judgeAll(chooseTrials(words));
  printCorrect(judged.filter(({ bug }) => !bug));
  const planted = judged.filter(({ bug }) => bug);
  if (planted.length > 0) printBugs(planted);
}

if (import.meta.main) await benchMutation(Deno.args);
