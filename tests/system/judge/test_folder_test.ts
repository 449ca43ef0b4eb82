import { readTests } from "../../../lib/judge/model/files/test_folder.ts";
import { deepEqual, equal, throws } from "../../support/assert.ts";
import { type Sandbox, systemTest } from "../../support/system.ts";

function touch(box: Sandbox, names: string) {
  for (const name of names.split(" ")) box.write(`tests/${name}`, "1\n");
}

systemTest("a course's folder of tests is read as it is", (box) => {
  touch(box, "10.in 10.out 2.IN 2.OUT build.in a.out README.txt Makefile ._2.in ref.c");
  touch(box, "big/1.in.txt big/1.ans data/x.in data/x.txt");
  box.write("tests/2.txt", "# files: data\n");
  const tests = readTests(box.path("tests"), {});
  deepEqual(tests.map(({ id, expected }) => `${id}${expected ? "+" : ""}`), [
    ...["2", "2.IN+", "10+", "big/1+", "build.in"],
  ]);
  deepEqual(Object.keys(tests[0].files), ["x.in", "x.txt"]);

  touch(box, "7.out");
  throws(() => readTests(box.path("tests"), {}), /7.out has no input/);
});

systemTest("inputs and outputs are paired by folder or by name too", (box) => {
  touch(box, "in/1.in out/1.out input2.txt expected_output2.txt input3.txt 4/in 4/out");
  touch(box, "5.in 5.expected big/input.txt big/output.txt check_in.txt check_out.txt");
  touch(box, "zoom_in.in zoom_in.out zoom_out.in zoom_out.out");
  const kinds = readTests(box.path("tests"), {})
    .map(({ id, stdin, expected }) => `${id}${stdin ? "<" : ""}${expected ? ">" : ""}`);
  equal(
    kinds.join(" "),
    "check_in check_out 4/in<> 5<> big/input<> in/1<> input2<> input3< zoom_in<> zoom_out<>",
  );
});

systemTest("a test is hidden by its path, or by a setting", (box) => {
  touch(box, "1.in 2.in 3.hidden.in Hidden/4.txt data/secret/5.in large/6.in larger.in secret.txt");
  const hiddenWith = (hidden: string[]) =>
    readTests(box.path("tests"), { hidden }).filter((test) => test.isHidden).map(({ id }) => id);
  deepEqual(hiddenWith(["2", "Large/"]), ["Hidden/4", "2", "3.hidden", "data/secret/5", "large/6"]);
  throws(() => hiddenWith(["larg"]), /"hidden" names "larg", which is no test/);
});
