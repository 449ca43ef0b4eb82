import picture from "../docs/screen.svg" with { type: "text" };
import readme from "../README.md" with { type: "text" };
import { playGame } from "../mod.ts";
import { equal, match, ok } from "./support/assert.ts";
import { drawPicture } from "./support/picture.ts";
import { ROOT, systemTest } from "./support/system.ts";

Deno.test("the README's picture is today's game; `deno task picture` draws it again", async () => {
  ok(picture === await drawPicture());
});

Deno.test("the README's run is a real one", async () => {
  const [, args, shown] = /\$ deno task rpsls (.*)\n([^`]*)/.exec(readme)!;
  equal(
    (await playGame("rpsls", args.split(" "), shown.match(/(?<=Quit\? ).*\n/g)!.join(""))).stdout,
    shown,
  );
});

systemTest("the C example gets a golden, and a change to it is blamed on an input", async (box) => {
  await box.run(["cp", `${ROOT}/examples/sum.c`, `${ROOT}/examples/sum.txt`, "."]);
  await box.run(["gcc", "sum.c", "-o", "sum"]);
  await box.reprise("replay . --exec ./sum --update");
  equal(box.read("sum.golden"), "Number? 2\nTotal: 2\nNumber? 40\nTotal: 42\nNumber? \n");
  await box.shell("sed -i 's/+= number/= number/' sum.c && gcc sum.c -o sum");
  match((await box.reprise("replay . --exec ./sum")).stdout, /sum.txt:3: after "40"/);
}, ["gcc"]);
