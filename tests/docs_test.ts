import picture from "../docs/screen.svg" with { type: "text" };
import readme from "../README.md" with { type: "text" };
import { join } from "node:path";
import { joinLines } from "../lib/core/text.ts";
import { walk } from "../lib/hosts/files.ts";
import { equal, match, ok } from "./support/assert.ts";
import { drawPicture } from "./support/picture.ts";
import { REPRISE, ROOT, systemTest } from "./support/system.ts";

Deno.test("the guide's picture is today's game; `deno task picture` draws it again", async () => {
  ok(picture === await drawPicture());
});

systemTest("each of the README's commands prints what the README shows", async (box) => {
  await box.run(["cp", "-r", `${ROOT}/examples`, `${ROOT}/replays`, "."]);
  const sessions = [...readme.matchAll(/^\$ (.*)\n([^]*?)(?=^\$ |^```)/gm)];
  ok(sessions.length > 5);
  for (const [, command, shown] of sessions) {
    const input = joinLines(shown.match(/(?<=Quit\? |\(x, y\): ).*/g) ?? []);
    const line = command.replace("deno task", '"$@"');
    const { stdout } = await box.shell(line, REPRISE, { input });
    const pattern = shown.split("...\n").map((part) => RegExp.escape(part)).join("[^]*");
    match(stdout.replaceAll("\r", ""), new RegExp(`^\ufeff?${pattern}`));
  }
}, ["gcc", "bwrap"]);

systemTest("the example class of parcels gets the verdicts that its names promise", async (box) => {
  const { stdout } = await box.reprise([
    "mark",
    `${ROOT}/examples/parcel`,
    `${ROOT}/examples/parcel_class`,
  ]);
  for (
    const line of [
      /^correct .* passes$/m,
      /^other words +1 point .* 5 unread$/m,
      /^wrong at the limit .* fails limit$/m,
    ]
  ) {
    match(stdout, line);
  }
}, ["gcc", "bwrap"]);

systemTest("every link in the docs leads to a file, and to a heading in it", () => {
  const pages = [
    `${ROOT}/README.md`,
    `${ROOT}/CHANGELOG.md`,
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
