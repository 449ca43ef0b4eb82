import picture from "../docs/screen.svg" with { type: "text" };
import readme from "../README.md" with { type: "text" };
import { join } from "node:path";
import { walk } from "../lib/hosts/files.ts";
import { equal, match, ok } from "./support/assert.ts";
import { drawPicture } from "./support/picture.ts";
import { ROOT, systemTest } from "./support/system.ts";

Deno.test("the README's picture is today's game; `deno task picture` draws it again", async () => {
  ok(picture === await drawPicture());
});

systemTest("the README's finding is a real one", async (box) => {
  const { stdout } = await box.reprise(["check", "rpsls", `${ROOT}/examples/rpsls.c`]);
  ok(stdout.includes(/\n\.\.\.(\n[^]*?\n)\.\.\.\n/.exec(readme)![1]), stdout);
}, ["gcc"]);

systemTest("every link in the docs leads to a file, and to a heading in it", () => {
  const pages = [
    `${ROOT}/README.md`,
    ...walk(`${ROOT}/docs`).filter((entry) => entry.isFile).map(({ path }) => path),
  ];
  for (const page of pages.filter((path) => path.endsWith(".md"))) {
    for (
      const [link, file, anchor] of Deno.readTextFileSync(page).matchAll(
        /\]\((?!http)([^)#]*)#?([^)]*)\)/g,
      )
    ) {
      const headings =
        Deno.readTextFileSync(file ? join(page, "..", file) : page).match(/(?<=^#+ ).*/gm) ?? [];
      const anchors = headings.map((text) =>
        text.toLowerCase().replace(/[^\w -]/g, "").replaceAll(" ", "-")
      );
      ok(!anchor || anchors.includes(anchor), `${page}: ${link}`);
    }
  }
});

systemTest("the C example gets a golden, and a change to it is blamed on an input", async (box) => {
  await box.run(["cp", `${ROOT}/examples/sum.c`, `${ROOT}/examples/sum.txt`, "."]);
  await box.run(["gcc", "sum.c", "-o", "sum"]);
  await box.reprise("replay . --exec ./sum --update");
  equal(box.read("sum.golden"), "Number? 2\nTotal: 2\nNumber? 40\nTotal: 42\nNumber? \n");
  await box.shell("sed -i 's/+= number/= number/' sum.c && gcc sum.c -o sum");
  match((await box.reprise("replay . --exec ./sum")).stdout, /sum.txt:3: after "40"/);
}, ["gcc"]);
