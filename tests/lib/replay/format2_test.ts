import { UserError } from "../../../lib/core/errors.ts";
import { ORIGINAL_OPTIONS } from "../../../lib/driver/options.ts";
import { PendingInput } from "../../../lib/replay/record/pending_input.ts";
import { withoutEndlessRepeats } from "../../../lib/replay/run/driven_session.ts";
import { charactersOf, keysIn } from "../../../lib/replay/transcript/keys.ts";
import { inputsOf, parseTranscript } from "../../../lib/replay/transcript/transcript.ts";
import { formatScript } from "../../../lib/replay/transcript/write.ts";
import { checkReplay } from "../../../mod.ts";
import { deepEqual, equal, ok, rejects, throws } from "../../support/assert.ts";
import { fc, forAll, names, textFrom } from "../../support/property.ts";

function parse(text: string) {
  const transcript = parseTranscript("t.txt", new TextEncoder().encode(text));
  const { args, settings, headerWarnings } = transcript;
  return { args, settings, headerWarnings, inputs: [...inputsOf(transcript)] };
}

const parse2 = (text: string) => parse(`# format: 2\n${text}`);

const WHOLE = `# format: 2
# run: mygame alice --log x
# terminal: 80x24
# pin: 7
# status: 1
# files: fixtures/
# env: LEVEL=very hard
# compare: logs/scores.txt
# Note: a comment.
## pin: 8
 5 5
\\
# key: up q ctrl-d
`;

Deno.test("format 2 reads its settings, and takes the arguments as they are", () => {
  deepEqual(parse(WHOLE), {
    args: ["alice", "--log", "x"],
    settings: {
      format: 2,
      options: ORIGINAL_OPTIONS,
      except: [],
      terminal: { columns: 80, rows: 24 },
      pin: 7,
      status: 1,
      files: "fixtures",
      env: { LEVEL: "very hard" },
      compare: ["logs/scores.txt"],
    },
    headerWarnings: [],
    inputs: [" 5 5", "", { keys: ["up", "q", "ctrl-d"] }],
  });
});

Deno.test("format 2 as people save it reads like a clean one", () => {
  const untidy = WHOLE.replace(/^# (\w+):/gm, (_, name) => `\n#${name.toUpperCase()} :\t`)
    .replace("80x24", "80 X 24 ").replaceAll("\n", "\r\n");
  deepEqual(parse(`\ufeff${untidy}`), parse(WHOLE));
});

Deno.test("a misspelt setting is an error with a suggestion", () => {
  const slips = { termnial: "terminal", Stauts: "status", pni: "pin", file: "files", seed: "pin" };
  for (const [slip, meant] of Object.entries(slips)) {
    throws(
      () => parse2(`# ${slip}: 1`),
      new RegExp(`t.txt:2: .*"${slip}"; did you mean "${meant}"`),
    );
  }
  throws(() => parse2("# pin 7"), /needs a colon: "# pin: 7"/);
  throws(() => parse2("# terminal: 80x24\n# key: entre"), /t.txt:3: .*did you mean enter/);
  deepEqual(parse2("# colour: on\n# see: the manual\n# https://a.example").headerWarnings, [
    { kind: "unknown setting", line: 2, name: "colour" },
  ]);
});

Deno.test("a setting in format 1 stays a comment, with a doubt", () => {
  const { settings, headerWarnings, inputs } = parse("# run: x\n# pin: 7\n# key: q\n# pni: 7\n1");
  deepEqual([settings, headerWarnings.map(({ name }) => name), inputs], [
    undefined,
    ["pin", "key"],
    ["1"],
  ]);
});

Deno.test("a bad value is refused with its line", () => {
  const refusals = {
    "# terminal: 80": /such as 80x24/,
    "# terminal: 9999x9999": /from 2 to 1000/,
    "# pin: 4294967296": /from 0 to 4294967295/,
    "# pin: 1\n# pin: 2": /t.txt:3: "# pin:" is set a second time/,
    "# status: 256": /from 0 to 255/,
    "# files: ../secrets": /a folder beside/,
    "# files: .": /a folder beside/,
    "# compare: /etc/passwd": /in the program's folder/,
    "# env: LEVEL": /NAME=value/,
    "# env: LD_PRELOAD=./x.so": /cannot set LD_PRELOAD/,
    "# key: up": /only on a terminal/,
    "# run: x a\0b": /NUL byte/,
    "# terminal: 80x24\na\x04": /t.txt:3: .*control character/,
    "# terminal: 80x24\nlast\u0085": /t.txt:3: .*control character/,
    [`# terminal: 80x24\n${"é".repeat(2048)}`]: /over 4095 bytes/,
  };
  for (const [text, message] of Object.entries(refusals)) throws(() => parse2(text), message);
});

Deno.test("a transcript of format 2 starts nothing by itself, even under our game's name", () =>
  rejects(checkReplay("# format: 2\n# run: rpsls --seed 1\n", ""), /name it with --exec/));

Deno.test("any script is read back as it was written", () => {
  const line = textFrom("#", "\\", " ", "\t", "# key: q", "\ufeff", "a")
    .filter((text) => !/[^\P{Cc}\t]/u.test(text));
  const keys = textFrom("\x1b", "[", "O", "A", " ", "\r", "\0", "\\", "e", "#").map(keysIn)
    .filter((keys) => keys.length > 0).map((keys) => ({ keys }));
  const comment = textFrom("pin: 1", "\n", "\r", "#");
  const parts = fc.tuple(fc.array(names), fc.array(fc.oneof(line, keys)), fc.array(comment));
  return forAll(parts, ([args, inputs, comments]) => {
    const terminal = { columns: 80, rows: 24 };
    const read = parse(formatScript({ run: ["x", ...args], terminal, inputs, comments }));
    deepEqual([read.args, read.inputs, read.headerWarnings], [args, inputs, []]);
  }, 200);
});

Deno.test("any file of format 2 is read, or refused with a message", () => {
  const settings = ["run", "terminal", "pin", "status", "files", "env", "compare", "key", "x"];
  const pieces = [
    ...settings.map((name) => `\n# ${name}:`),
    "80x24",
    " ",
    "=",
    "..",
    "/",
    "\0",
    "\\e",
  ];
  return forAll(textFrom(...pieces, "__proto__", "constructor", "\n", "'"), (text) => {
    try {
      for (const input of parse2(text).inputs) {
        ok(typeof input === "string" || input.keys.every((key) => charactersOf(key)));
      }
    } catch (error) {
      ok(error instanceof UserError && error.message.startsWith("t.txt:"), String(error));
    }
  }, 1000);
});

Deno.test("arrow keys are saved by name, and sent in the form that the program asked for", () => {
  deepEqual(keysIn("\x1b[A\x1bOAé \x1b[<0;3;4M\x1b"), [
    "up",
    "up",
    "é",
    "space",
    "\\e[<0;3;4M",
    "escape",
  ]);
  deepEqual([charactersOf("up"), charactersOf("Up", true), charactersOf("Ctrl+D")], [
    "\x1b[A",
    "\x1bOA",
    "\x04",
  ]);
});

Deno.test("edited keys are saved as their line, unless the program showed something else", () => {
  const inputOf = (keys: string, echoes: string[] = []) => {
    const draft = new PendingInput();
    keys.split(" ").forEach((key, n) => draft.add(key, echoes[n]));
    return draft.input();
  };
  equal(inputOf("x ctrl-u a space b c ctrl-w d e backspace enter"), "a d");
  equal(inputOf("a b enter", ["a", "ab", "ab\n"]), "ab");
  deepEqual(inputOf("a enter", ["*", "*\n"]), { keys: ["a", "enter"] });
});

Deno.test("a flood is cut to one turn of its loop, if it has one", () => {
  equal(withoutEndlessRepeats(`Total 3\n${"Again? ".repeat(9000)}Ag`), "Total 3\nAgain? ");
  equal(withoutEndlessRepeats(Array.from({ length: 9000 }, (_, n) => n).join()), undefined);
});

Deno.test("a file full of unknown settings gets ten warnings", () => {
  equal(parse2("# colour: on\n".repeat(50)).headerWarnings.length, 10);
});

Deno.test("function keys, Alt and Shift-Tab have names, and are sent as xterm sends them", () => {
  const sent = {
    "f1": "\x1bOP",
    "f12": "\x1b[24~",
    "shift-tab": "\x1b[Z",
    "alt-X": "\x1bX",
    "alt-enter": "\x1b\r",
    "alt-left": "\x1b[1;3D",
    "alt-f5": "\x1b[15;3~",
  };
  for (const [name, characters] of Object.entries(sent)) {
    deepEqual([charactersOf(name), keysIn(characters)], [characters, [name]]);
  }
  deepEqual(keysIn("\x1b[11~\x1b[1~"), ["f1", "home"]);
  deepEqual([charactersOf("Shift+Tab"), charactersOf("alt-nothing")], ["\x1b[Z", undefined]);
});
