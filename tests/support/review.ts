// A folder of marks that nobody had to judge, and `review` on it.

import { writeClassRecord } from "../../lib/marking/folder/class_record.ts";
import { storeJudgement, storeSources } from "../../lib/marking/folder/judged.ts";
import { readRubric } from "../../lib/judge/rubric.ts";
import type { Judgement } from "../../lib/judge/judgement.ts";
import { equal, match } from "./assert.ts";
import { asSubmitted, type Files } from "./class.ts";
import { REPRISE, type Sandbox } from "./system.ts";

export interface Judged {
  judgement: Judgement;
  files?: Files;
  /** More of their entry in class.json. */
  student?: object;
}

/** The checks are `build` and `winner`, for 10 and 80 points, and Style has 10 for the marker. */
export function storeClass(out: string, students: Record<string, Judged>) {
  const checks = [{ id: "build", title: "It builds" }, { id: "winner", title: "It is fair" }];
  const rubric = readRubric(undefined, { build: 10, winner: 80, Style: 10 }, ["build", "winner"]);
  for (const [name, { judgement, files = {} }] of Object.entries(students)) {
    storeJudgement(out, name, { key: "", judgement });
    storeSources(out, name, { files: asSubmitted(files), remarks: [] });
  }
  writeClassRecord(out, {
    version: 1,
    assignment: "game",
    layout: "plain",
    downloads: [],
    settings: { zone: "UTC" },
    scheme: { title: "Game", checks, rubric, late: [10] },
    students: Object.entries(students)
      .map(([name, { student }]) => ({ key: name, name, folder: name, ...student })),
    warnings: [],
  });
}

export async function startReview(box: Sandbox, cli = REPRISE, env?: Record<string, string>) {
  const child = box.spawn([...cli, "review", "marks", "--no-open"], { env });
  let printed = "";
  for await (const bytes of child.stdout.values({ preventCancel: true })) {
    printed += new TextDecoder().decode(bytes);
    if (printed.includes("Ctrl-C")) break;
  }
  let ended: Promise<Deno.CommandOutput> | undefined;
  function stop(signal: Deno.Signal) {
    if (!ended) child.kill(signal);
    return ended ??= child.stdin.close().then(() => child.output());
  }
  return {
    address: /http:\S+/.exec(printed)![0],
    stop,
    [Symbol.asyncDispose]: async () => void await stop("SIGKILL"),
  };
}

/** Runs `review` and `grades` by `cli`, on a class in which `ada` has 90 points and `row` is open. */
export async function reviewAndGrade(
  box: Sandbox,
  cli: string[],
  row: string,
  env?: Record<string, string>,
) {
  await using review = await startReview(box, cli, env);
  match(await (await fetch(review.address)).text(), /function runPage/);
  const body = JSON.stringify({
    student: "ada",
    setting: "points",
    entry: row,
    was: "",
    text: "7",
  });
  equal((await fetch(new URL("edit", review.address), { method: "POST", body })).status, 204);
  await review.stop("SIGINT");
  // The worker that writes the reports must be found too.
  match(box.read("marks/marks.csv"), /,97\r\n/);
  box.write("sheet.csv", "Username,Game Points Grade\nada,\n");
  await box.run([...cli, "grades", "marks", "--gradebook", "sheet.csv"], { env });
  equal(box.read("marks/upload/grades.csv"), "Username,Game Points Grade\nada,97\n");
}
