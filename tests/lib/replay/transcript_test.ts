import { UserError } from "../../../lib/core/errors.ts";
import { concatBytes } from "../../../lib/core/lines.ts";
import { inputBytes, parseTranscript } from "../../../lib/replay/transcript/transcript.ts";
import { formatHeader } from "../../../lib/replay/transcript/write.ts";
import { checkReplay } from "../../../mod.ts";
import { deepEqual, ok, rejects, throws } from "../../support/assert.ts";
import { fc, forAll, names, textFrom } from "../../support/property.ts";

function parse(saved: string | Uint8Array, fallback?: string) {
  const transcript = parseTranscript(
    "t.txt",
    typeof saved === "string" ? new TextEncoder().encode(saved) : saved,
    fallback,
  );
  return [
    [transcript.program, ...transcript.args],
    new TextDecoder().decode(concatBytes([...inputBytes(transcript)])),
  ];
}

function utf16(text: string, littleEndian: boolean) {
  const view = new DataView(new ArrayBuffer(2 * text.length));
  text.split("").forEach((unit, index) =>
    view.setUint16(2 * index, unit.charCodeAt(0), littleEndian)
  );
  return new Uint8Array(view.buffer);
}

const CLEAN =
  `# A comment.\n# Run: it's one too.\n# format: 1\n# run: bomber "Zoë 太" '' a\\b\n1 2\n\n \t\n\\\n\\#\n #\nlast`;
const PARSED = [["bomber", "Zoë 太", "", "a\\b"], "1 2\n\n#\n #\nlast\n"];

Deno.test("comments and blank lines are not input, and a backslash makes them so", () => {
  deepEqual(parse(CLEAN), PARSED);
});

Deno.test("a transcript as people save it reads like a clean one", () => {
  const crlf = `\ufeff${CLEAN.replaceAll("\n", "\r\n")}`;
  for (
    const saved of [
      crlf,
      utf16(crlf, true),
      utf16(crlf, false),
      CLEAN.replaceAll("\n", "\r"),
      CLEAN.replace("# Run:", "#").replace("# run:", "#Run :"),
    ]
  ) {
    deepEqual(parse(saved), PARSED);
  }
});

Deno.test("--run serves only a file with no command of its own", () => {
  deepEqual(parse("1\n", "rpsls --seed 7"), [["rpsls", "--seed", "7"], "1\n"]);
  deepEqual(parse("# run: own\n", "rpsls --seed 7"), [["own"], ""]);
});

Deno.test("an unusable transcript is refused with its line and the cause", () => {
  throws(() => parse("1\n2\n"), /no "# run:" line.*"# run: rpsls --seed 7"/);
  throws(
    () => parse("\n# format: 4\n"),
    /t.txt:2: this is format 4, and this release reads formats 1 to 3/,
  );
  throws(() => parse('# run: bomber "a'), /t.txt:1: a quote is not closed/);
  throws(() => parse("# run: a\n# run: b"), /t.txt:2: a second/);
  throws(() => parse("# run: bomber --log=x"), /remove --log/);
  throws(() => parse("# run: rpsls --record x.txt"), /remove --record/);
  throws(() => parse(Uint8Array.of(0x31, 0x0a, 0xe9)), /t.txt:2: this is not UTF-8/);
  throws(() => parse(utf16("# run: a", true)), /NUL bytes/);
});

Deno.test("a transcript needs a seed, valid arguments and one of our games", async () => {
  await rejects(checkReplay("# run: rpsls", ""), /no seed/);
  await rejects(checkReplay("# run: bomber a 9 9 --seed 1", ""), /transcript: N, the rows/);
  await rejects(checkReplay("# run: touch x", ""), /no game "touch".*--exec/);
});

Deno.test("any name survives a header", () =>
  forAll(
    names,
    (name) => deepEqual(parse(formatHeader(["bomber", name]))[0], ["bomber", name]),
    1000,
  ));

Deno.test("any file is read, or refused with a message", () => {
  const text = textFrom(
    "# run:",
    "# format:",
    " ",
    "\n",
    "\r",
    '"',
    "'",
    "\\",
    "\0",
    "9",
    "rpsls",
    "\ufeff",
  );
  return forAll(fc.oneof(text, fc.uint8Array()), (saved) => {
    try {
      ok(parse(saved)[0].length > 0);
    } catch (error) {
      ok(error instanceof UserError && error.message.startsWith("t.txt"));
    }
  }, 2000);
});
