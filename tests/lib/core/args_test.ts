import { flagValue, readArgs, repeatWarnings, writeArgs } from "../../../lib/core/args.ts";
import { UserError } from "../../../lib/core/errors.ts";
import { deepEqual, doesNotMatch, ok, rejects } from "../../support/assert.ts";
import { fc, forAll, textFrom } from "../../support/property.ts";

const FLAGS = { seed: { value: "S", help: "" }, brief: { help: "" } };
const words = textFrom("-", "--", "=", "seed", "brief", "--seed", "5", "__proto__", "constructor");

Deno.test("flags take a value after a space or an equals sign", async () => {
  deepEqual(await readArgs(["a", "--seed=1", "--brief"], FLAGS), {
    positionals: ["a"],
    flags: { seed: "1", brief: true },
  });
  deepEqual((await readArgs(["--seed", "-1"], FLAGS)).flags, { seed: "-1" });
});

Deno.test("negative numbers, and anything after --, are positionals", async () => {
  deepEqual((await readArgs(["-5", "-10", "--", "--brief", "-x"], FLAGS)).positionals, [
    "-5",
    "-10",
    "--brief",
    "-x",
  ]);
});

Deno.test("of a flag that is given twice the last counts, with a warning", async () => {
  const args = ["--seed", "1", "--brief", "--seed=2", "--", "--brief", "--seed=3"];
  deepEqual([(await readArgs(args, FLAGS)).flags.seed, flagValue(args, "--seed")], ["2", "2"]);
  deepEqual(repeatWarnings(args), ["Warning: --seed is given 2 times; only the last counts."]);
});

Deno.test("a wrong flag is named", async () => {
  await rejects(
    readArgs(["--sed"], FLAGS),
    /unknown flag "--sed"; the flags are --seed, --brief and --help/,
  );
  await rejects(readArgs(["-xy"], FLAGS), /unknown flag "-xy"/);
  await rejects(readArgs(["--seed", "--brief"], FLAGS), /--seed needs a value/);
  await rejects(readArgs(["--brief=no"], FLAGS), /--brief takes no value/);
});

Deno.test("any arguments are read, or refused in one line", () =>
  forAll(fc.array(words, { maxLength: 4 }), async (args) => {
    await readArgs(args, FLAGS).catch((error) => {
      ok(error instanceof UserError);
      doesNotMatch(error.message, /\p{Cc}/u);
    });
  }, 1000));

Deno.test("what writeArgs writes, readArgs reads", () =>
  forAll(
    fc.tuple(fc.array(words, { maxLength: 3 }), words.filter(Boolean)),
    async ([positionals, seed]) => {
      deepEqual(await readArgs(writeArgs(positionals, { seed }), FLAGS), {
        positionals: [...positionals],
        flags: { seed },
      });
    },
  ));
