// parcel.json is a pack of version 1, as students were given it. It is never written again.

import { answerKey } from "../../lib/judge/model/assignment.ts";
import { readPacked } from "../../lib/judge/model/files/packed.ts";
import { describeResults } from "../../lib/judge/model/reading/describe.ts";
import { deepEqual } from "../support/assert.ts";
import { ROOT, systemTest } from "../support/system.ts";

systemTest("a pack of version 1 holds the same results", () => {
  const { expected } = answerKey(readPacked(`${ROOT}/tests/released/parcel.json`));
  deepEqual(expected.map(describeResults), [
    '29.00, "it goes by post"',
    '50.50, "it goes by freight"',
    '7.75, "it goes by post"',
    'asks again; 8.50, "it goes by post"',
  ]);
});
