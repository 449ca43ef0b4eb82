import { randomSeeded } from "../../mod.ts";
import { equal, match } from "../support/assert.ts";
import { record } from "../support/games.ts";
import { REPRISE, systemTest } from "../support/system.ts";

const HUGE_LINE = "head -c 100000000 /dev/zero | tr '\\0' x; echo";
// With this little heap, a program that holds the line as a string dies.
const SMALL_HEAP = REPRISE.toSpliced(2, 0, "--v8-flags=--max-old-space-size=48");

function noise() {
  const prng = randomSeeded(1);
  return Uint8Array.from({ length: 1_000_000 }, () => prng() * 256);
}

systemTest("a 100 MB input line is one bad line", async (box) => {
  const { stdout } = await box.shell(`{ ${HUGE_LINE}; echo 1; } | "$@" rpsls --brief`, SMALL_HEAP);
  match(stdout, /\? \.\.\.\nEnter a number[^]*Rounds played: 1/);
});

systemTest("a 100 MB log line is one damaged line", async (box) => {
  const script = `{ ${HUGE_LINE}; echo '${record()}'; } > scores.jsonl; "$@" bomber --top 5`;
  const { stdout, stderr } = await box.shell(script, SMALL_HEAP);
  match(stdout, /win {5}a\n$/);
  match(stderr, /skipped 1 damaged or newer line .* line 1\./);
});

systemTest("a 100 MB transcript line is one bad line", async (box) => {
  await box.shell(
    `{ echo '# run: rpsls --seed 1'; ${HUGE_LINE}; } > a.txt; "$@" replay a.txt --update`,
    SMALL_HEAP,
  );
  match(box.read("a.golden"), /\? \.\.\.\nEnter a number/);
});

systemTest("a binary file, as a log or a transcript, gets one clear line", async (box) => {
  for (
    const [bytes, cause] of [[noise(), /not UTF-8 text/], [
      new Uint8Array(5000),
      /NUL bytes/,
    ]] as const
  ) {
    box.write("binary.txt", bytes);
    const asLog = await box.reprise("bomber --top 5 --log binary.txt");
    equal(asLog.stdout, "No scores yet.\n");
    match(asLog.stderr, /^Warning: skipped \d+ damaged.*\n$/);
    const asTranscript = await box.reprise("replay binary.txt");
    equal(asTranscript.code, 2);
    match(asTranscript.stderr, cause);
  }
});

systemTest("a file over 256 MB, or a pipe, is refused unread", async (box) => {
  const { code, stderr } = await box.shell(
    'truncate -s 300M big.txt; mkfifo pipe.txt; "$@" replay .',
  );
  equal(code, 2);
  match(stderr, /big.txt: it is over the limit of 256 MB\n.*pipe.txt: it is not a regular file/);
});
