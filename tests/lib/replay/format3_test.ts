import { explainFailure } from "../../../lib/replay/explain/failure.ts";
import { findFailure } from "../../../lib/replay/failure.ts";
import { commonScreens } from "../../../lib/replay/record/moving_parts.ts";
import { waitAfterLines, waitAfterRedraw } from "../../../lib/replay/run/wait.ts";
import { inputsOf, parseTranscript } from "../../../lib/replay/transcript/transcript.ts";
import { formatScript } from "../../../lib/replay/transcript/write.ts";
import { painter } from "../../../lib/tui/style.ts";
import { deepEqual, equal, throws } from "../../support/assert.ts";
import { fc, forAll, textFrom } from "../../support/property.ts";

const bytes = (text: string) => new TextEncoder().encode(text);
const parse = (text: string) => parseTranscript("t.txt", bytes(text));

const WHOLE = `# format: 3
# run: client
# terminal: 80x24
# file-times: pinned
# pin: 7
# golden: screens
# env: A=b c
# compare: .
# compare: except run-[..]
# wait: Password
# input: hidden
hunter2
# input: at once
# key: $REPRISE_PASSWORD f1
# after: 0.25
# wait: one
# wait: two [..]
`;
const SCREENS = parse("# format: 3\n# terminal: 80x24\n# golden: screens\n# key: down\n");

Deno.test("format 3 is written back as it was read, however it was saved", () => {
  const untidy = WHOLE.replace(/^# (\w+):/gm, (_, name) => `#${name.toUpperCase()} :`)
    .replaceAll("\n", "\r\n\r\n");
  for (const transcript of [WHOLE, `\ufeff${untidy}`].map(parse)) {
    const inputs = [...inputsOf(transcript)];
    equal(formatScript({ ...transcript.settings, run: ["client"], inputs }), WHOLE);
  }
});

Deno.test("a bad setting of format 3 is refused with its line", () => {
  const refusals = {
    "# wait:": /t.txt:2: "# wait:" must be some text/,
    "# wiat: x": /did you mean "wait"/,
    "# pin: 1\n# after: 1,5": /t.txt:3: .*such as 0.5/,
    "# after: 1": /counts on a pin's clock/,
    "# golden: screens": /only on a terminal/,
    "# input: shown": /must be hidden/,
  };
  for (const [text, message] of Object.entries(refusals)) {
    throws(() => parse(`# format: 3\n${text}`), message);
  }
});

Deno.test("older formats keep the new settings as comments, and warn of what looks like a check", () => {
  for (const format of [1, 2]) {
    const lines = "# run: x\n# wait: OK\n# expect: Never printed\n# Note: prose\n# wiat for it\n";
    const { settings, headerWarnings } = parse(`# format: ${format}\n${lines}`);
    deepEqual([settings?.cues, headerWarnings.map(({ kind }) => kind)], [undefined, [
      "needs format 3",
      "unknown setting",
    ]]);
  }
});

Deno.test("the text to wait for is the last that is new, without what changes by itself", () => {
  equal(waitAfterLines(["> ", "Saved at 12:03 in 5 ms", "> "]), "Saved at [..] in [..] ms");
  equal(waitAfterLines(["tick 1", "tick 2", ""]), "tick 2");
  equal(waitAfterLines(["", " "]), undefined);
  equal(waitAfterRedraw(["Menu", "│ ⠋ Working │", "3 s"], ["Menu"]), "Working");
  equal(waitAfterRedraw(["worm", "> wo"], ["worm", "> w"]), "> wo");
  equal(waitAfterRedraw(["Menu"], ["Menu"]), undefined);
});

const screen = (...rows: string[]) => `=== start ===\n${rows.map((row) => `|${row}\n`).join("")}`;

Deno.test("wildcards are proposed for what differed, and only for that", () => {
  const common = (...runs: string[][]) => commonScreens(runs.map((rows) => [screen(...rows)]))![0];
  equal(
    common(["Level 3", "Load  9.1 of 2", "⠋ Working"], ["Level 3", "Load 10.4 of 2", "⠙ Working"]),
    screen("Level 3", "Load[..]of[..]", "[..]Working"),
  );
  equal(
    common(["PID", "1 vim", "2 top", "3 sh", "", "Quit"], [
      "PID",
      "2 top",
      "1 vim",
      "3 sh",
      "",
      "Quit",
    ]),
    screen("PID", "[..]", "[..]", "[..]", "", "Quit"),
  );
  equal(
    common(["load 1", "run 1", "use 1", "free 1"], ["load 1", "run 2", "use 2", "free 2"]),
    screen("load[..]", "run[..]", "use[..]", "free[..]"),
  );
  equal(common(["«red»idle«/» «bold»9«/»"], ["«red»idle«/» «bold»8«/»"]), screen("«red»idle[..]"));
  equal(common(["a", "b"], ["a"]), `${screen("a")}[...]\n`);
});

Deno.test("a proposed golden fits every run that it was made from", () => {
  const row = textFrom("word", "a", " ", "  ", "12", "«red»", "«/»", "|", "é", "[", "]", ".")
    .map((text) => text.trimEnd().replaceAll("[..", "[\\.."));
  const runs = fc.array(fc.array(row, { maxLength: 4 }), { minLength: 2, maxLength: 3 });
  return forAll(runs, (runs) => {
    const outputs = runs.map((rows) => screen(...rows));
    const golden = {
      name: "g",
      read: () => bytes(commonScreens(outputs.map((output) => [output]))![0]),
    };
    for (const output of outputs) {
      equal(findFailure(SCREENS, { stdout: bytes(output) }, golden, false), undefined);
    }
  }, 500);
});

Deno.test("a failure shows both screens, and marks the cells", async () => {
  const start = `${screen("«reverse»太 Apples«/»")}=== after down ===\n`;
  const golden = {
    name: "g",
    read: () => bytes(`${start}|太 «green»OK«/» in [..]\n|太 «reverse»Pears«/»\n`),
  };
  const stdout = bytes(`${start}|太 «green»OK«/» in 2 s\n|太 Pears!\n`);
  const failure = findFailure(SCREENS, { stdout, readAt: [30] }, golden, false)!;
  deepEqual(await explainFailure("t.txt", failure, { paint: painter(false) }), [
    't.txt:4: after "down", the output differs from g:5',
    "  expected:",
    "    |太 OK in [..]",
    "    |太 Pears",
    "        ^^^^^^ reverse",
    "  actual:",
    "    |太 OK in 2 s",
    "    |太 Pears!",
    "        ^^^^^^ plain",
  ]);
});

Deno.test("on a terminal the two screens have their colours, and no margin if they are as wide", async () => {
  const golden = {
    name: "g",
    read: () => bytes(screen("«on-red»  «bold #ff8000 on-colour-9»x«/»")),
  };
  const failure = findFailure(
    SCREENS,
    { stdout: bytes(screen("«bright-blue»abc«/»")) },
    golden,
    false,
  )!;
  const terminal = { colour: true, size: () => ({ columns: 4, rows: 9 }) };
  const lines = await explainFailure("t.txt", failure, { paint: painter(false), terminal });
  deepEqual([lines[2], lines[5]], [
    "\x1b[41m  \x1b[0m\x1b[1;38;2;255;128;0;48;5;9mx\x1b[0m",
    "\x1b[94mabc\x1b[0m",
  ]);
});
