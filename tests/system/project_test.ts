import { assertTranscript } from "../../testing.ts";
import { deepEqual, equal, match, rejects } from "../support/assert.ts";
import { type Sandbox, systemTest } from "../support/system.ts";

function writeProject(box: Sandbox) {
  box.write("p/reprise.json", `{"programs": {"greet": "sh greet.sh", "copy": "cat"}}`);
  box.write("p/greet.sh", `read name; echo "$1, $name, from $0"`);
  box.write("p/replays/greet.txt", "# format: 3\n# run: greet Hello\nAda\n");
  box.write("p/replays/greet.golden", "Hello, Ada, from ./greet.sh\n");
  box.write("p/replays/copy.txt", "# run: copy\nsame\n");
  box.write("p/replays/copy.golden", "same\n");
  box.copyReplay("sample", "p/replays/sample");
}

systemTest(
  "reprise.json lets a plain replay check several programs, from any folder",
  async (box) => {
    writeProject(box);
    for (
      const [args, cwd] of [["replay", "p"], ["replay .", "p/replays"], ["replay p/replays", "."]]
    ) {
      const { stdout, stderr } = await box.reprise(args, { cwd: box.path(cwd) });
      deepEqual([stdout.split("\n").at(-2), stderr], ["3 passed, 0 failed", ""]);
    }
  },
);

systemTest(
  "a transcript starts only what reprise.json names, and never as our game",
  async (box) => {
    writeProject(box);
    const refusals = {
      '{"programs": {"other": "cat"}}': /copy.txt: .*has no program "copy" \(it has "other"\)/,
      '{"programs": {"Bomber": "cat"}}': /"Bomber" is one of our games/,
      '{"programs": {"copy": ["cat"]}}': /wrong "programs".*python3 todo.py/,
    };
    for (const [json, message] of Object.entries(refusals)) {
      box.write("p/reprise.json", json);
      await rejects(assertTranscript(box.path("p/replays/copy.txt")), message);
      await assertTranscript(box.path("p/replays/sample.txt"));
    }
    Deno.removeSync(box.path("p/reprise.json"));
    const { code, stderr } = await box.reprise("replay p/replays/greet.txt");
    equal(code, 2);
    match(stderr, /a transcript alone starts none/);
  },
);

systemTest("assertTranscript passes, or throws the report", async (box) => {
  writeProject(box);
  const path = box.path("p/replays/greet.txt");
  await assertTranscript(path);
  await rejects(assertTranscript(path, { exec: "echo" }), /expected: Hello, Ada/);
});
