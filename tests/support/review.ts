// `review` on a folder of marks.

import { equal, match } from "./assert.ts";
import { REPRISE, type Sandbox } from "./system.ts";

export { storeClass } from "./class.ts";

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
  match(await (await fetch(review.address)).text(), /type="importmap".*data:text\/javascript/);
  const view = await (await fetch(new URL("view?route=student/ada", review.address))).text();
  const [, stamp] = /data-stamp="(\w+)"/.exec(view)!;
  const field = JSON.stringify(["ada", "points", row]);
  const body = JSON.stringify({ field, was: "", text: "7", stamp });
  equal((await fetch(new URL("edit", review.address), { method: "POST", body })).status, 200);
  await review.stop("SIGINT");
  match(box.read("marks/marks.csv"), /,97\r\n/);
  box.write("sheet.csv", "Username,Game Points Grade\nada,\n");
  await box.run([...cli, "grades", "marks", "--gradebook", "sheet.csv"], { env });
  equal(box.read("marks/upload/grades.csv"), "Username,Game Points Grade\nada,97\n");
}
