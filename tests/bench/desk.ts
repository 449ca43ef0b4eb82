// What one save at the desk costs, in a small class and in a large one.

import { submission } from "../support/class.ts";
import { FAILS, openDesk } from "../support/desk.ts";
import { Sandbox } from "../support/system.ts";
import { medians } from "./measure.ts";
import { printTable, range } from "./table.ts";

const SIZES = [20, 2000];
const SAVES = 20;
const ROUNDS = 7;

export async function benchDesk() {
  await using stack = new AsyncDisposableStack();
  const files = submission("correct");
  const jobs = SIZES.map((size) => {
    const box = new Sandbox();
    stack.defer(() => Deno.removeSync(box.folder, { recursive: true }));
    const names = range(size).map((index) => `student ${index}`);
    for (const name of names) {
      box.write(`marks/decisions/${name}.json`, JSON.stringify({ comment: `Dear ${name}` }));
    }
    const students = names.map((name) => [name, { judgement: FAILS, files }]);
    const desk = stack.use(openDesk(box, Object.fromEntries(students)));
    let was = "";
    return async () => {
      const text = was === "7" ? "8" : "7";
      const start = process.cpuUsage();
      for (const name of names.slice(0, SAVES)) {
        const [status, answer] = await desk.edit([name, "points", "Style"], text, was);
        if (status !== 200) throw new Error(answer);
        await (await fetch(new URL(`view?route=student/${name}`, desk.address))).text();
      }
      const { user, system } = process.cpuUsage(start);
      was = text;
      return (user + system) / 1000 / SAVES;
    };
  });
  const costs = await medians(ROUNDS, ...jobs);
  printTable(
    "One save at the desk, with its reports and the view that follows",
    ["Students", "Processor time (ms)", "Ratio"],
    SIZES.map((
      size,
      index,
    ) => [size, costs[index].toFixed(1), (costs[index] / costs[0]).toFixed(2)]),
  );
}
