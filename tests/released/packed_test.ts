// parcel.json is a pack of version 1, as students were given it. It is never written again.

import { answerKey } from "../../lib/judge/model/answer_key.ts";
import { readPacked } from "../../lib/judge/model/files/packed.ts";
import { modelReferee } from "../../lib/judge/model/referee.ts";
import { judge } from "../../lib/judge/referee/referee.ts";
import { equal } from "../support/assert.ts";
import { fakeProgram } from "../support/fake_program.ts";
import { initialsOf } from "../support/model.ts";
import { ROOT, systemTest } from "../support/system.ts";

systemTest("a pack of version 1 gives the same verdicts, with phrases settled then", async () => {
  const pack = readPacked(`${ROOT}/tests/released/parcel.json`);
  async function verdicts({ abroad = 2, words = ["By post", "By freight"], phrases = {} }) {
    const parcel = fakeProgram(function* ({ print }) {
      let kg;
      while ((kg = Number(yield print("kg? "))) <= 0) print("No.\n");
      const factor = (yield print("Zone? ")) === "2" ? abroad : 1;
      print(`To pay: ${((4 + 1.5 * kg) * factor).toFixed(2)}\n${words[Number(kg > 20)]}\n`);
    });
    const key = answerKey({ ...pack, settings: { ...pack.settings, phrases } });
    return initialsOf((await judge(modelReferee("parcel", key), parcel)).checks);
  }
  equal(await verdicts({}), "pppp");
  equal(await verdicts({ abroad: 3 }), "fppp");
  const words = ["Go to the counter.", "A lorry comes."];
  equal(await verdicts({ words }), "uuuu");
  const phrases = { "go to the counter": "it goes by post", "a lorry comes": "it goes by post" };
  equal(await verdicts({ words, phrases }), "pfpp");
});
