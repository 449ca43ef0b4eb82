import { RPSLS_SETTINGS } from "../../../../assignments/rpsls/adapter.ts";
import { ASSIGNMENTS } from "../../../../assignments/all.ts";
import { UserError } from "../../../../lib/core/errors.ts";
import { exampleOf, parseJson, settingsSchema } from "../../../../lib/core/schema.ts";
import { deepEqual, throws } from "../../../support/assert.ts";

Deno.test("the example of every setting is an adapter", () => {
  for (const { adapterSettings: settings } of ASSIGNMENTS) {
    for (const name of Object.keys(settings)) {
      const text = exampleOf(settings, name);
      deepEqual(parseJson(text, "a.json", settingsSchema(settings)), JSON.parse(text));
    }
  }
});

Deno.test("a wrong adapter is refused with its cause", () => {
  const cases = {
    "{keys: []}": /a\.json is not JSON/,
    "[]": /must be an object, such as \{"keys":/,
    '{"exec": "rm"}': /unknown setting "exec"; the settings are keys, opening/,
    '{"__proto__": {}}': /unknown setting "__proto__"/,
    '{"keys": [1, 2, 3, 4, 5]}': /wrong "keys": it must be five different lines/,
    '{"keys": ["a", "a", "b", "c", "d"]}': /wrong "keys"/,
    '{"opening": ["two\\nlines"]}': /wrong "opening"/,
    '{"quit": []}': /wrong "quit"/,
    '{"names": {"dynamite": ["tnt"]}}': /wrong "names"/,
    '{"outcomes": {"win": [""]}}': /wrong "outcomes"/,
  };
  for (const [text, cause] of Object.entries(cases)) {
    throws(
      () => parseJson(text, "a.json", settingsSchema(RPSLS_SETTINGS)),
      (error) => error instanceof UserError && cause.test(error.message),
      text,
    );
  }
});
