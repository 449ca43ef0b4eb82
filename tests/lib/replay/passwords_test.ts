import { hidePasswords } from "../../../lib/replay/record/passwords.ts";
import type { Field } from "../../../lib/replay/run/field.ts";
import { Masks, passwordMask } from "../../../lib/replay/run/masks.ts";
import {
  parseTranscript,
  type TranscriptInput,
} from "../../../lib/replay/transcript/transcript.ts";
import { formatScript } from "../../../lib/replay/transcript/write.ts";
import { deepEqual, equal, match, ok, throws } from "../../support/assert.ts";

type Step = [TranscriptInput, Partial<Field>];

const WORD = "$REPRISE_PASSWORD_MY_LOGIN";
const PLAIN = { hidesInput: false, takesKeys: false, isFullScreen: false, row: 0, stars: 0 };
const FULL = { takesKeys: true, isFullScreen: true };

function hide(steps: Step[], rest = {}) {
  const fields = steps.map(([, field]) => ({
    ...PLAIN,
    label: "",
    isStill: false,
    echo: "",
    ...field,
  }));
  const script = { run: ["x"], inputs: steps.map(([input]) => input), ...rest };
  const hidden = hidePasswords("t/my-login.txt", { script, passwords: new Map() }, fields);
  return { text: formatScript(hidden.script), passwords: [...hidden.passwords.values()] };
}

const pressing = (keys: string, field: Partial<Field>) =>
  keys.split(" ").map((key): Step => [{ keys: [key] }, field]);

Deno.test("a password is noticed however the program hides it, or if it asks for one by name", () => {
  const sessions: Record<string, Step[]> = {
    "echo off": [["hunter2", { hidesInput: true }]],
    "echo on": [["hunter2", { label: "Password for ada:", echo: "hunter2" }]],
    "silent keys": [["hunter2", { takesKeys: true, label: "Clave: " }]],
    "stars, with a correction": [
      [{ keys: [..."hunterx", "backspace", "2", "enter"] }, { takesKeys: true, stars: 7 }],
    ],
    "stars on a full screen, after a menu": [
      ...pressing("l", FULL),
      ...pressing("h u n t e r 2", { ...FULL, stars: 1 }),
      ...pressing("enter", { ...FULL, stars: -7 }),
    ],
    "a star even for Backspace, in a short field": [
      ...pressing("h u x backspace n t", { takesKeys: true, stars: 1 }),
      ...pressing("e r 2 enter", { takesKeys: true }),
    ],
    "a silent box": pressing("h u n t e r 2 tab", { ...FULL, label: "Kennwort", isStill: true }),
    "hash signs": pressing("h u n t e r 2 enter", { takesKeys: true, echo: "#", stars: 1 }),
    "a polite prompt": [["hunter2", { label: "Your password, please: ", echo: "hunter2" }]],
    "a token": [["hunter2", { label: "API token>", echo: "hunter2" }]],
  };
  for (const [name, steps] of Object.entries(sessions)) {
    const { text, passwords } = hide(steps);
    deepEqual(passwords, ["hunter2"], name);
    ok(text.includes(`# key: ${WORD}`) && !/h.?u.?n.?t/.test(text), text);
  }
});

Deno.test("moves, menu keys and text that is shown are no passwords", () => {
  const sessions: Step[][] = [
    [["12", { label: "Password length:", echo: "12" }]],
    [["", { hidesInput: true }], ["a", { hidesInput: true }]],
    pressing("j j j j enter", { ...FULL, label: "Change password", isStill: true }),
    pressing("i h e l l o enter", { ...FULL, label: "my secret", echo: "my secret\nhello" }),
    pressing("w a s d enter", { ...FULL, label: "Score:" }),
    pressing("d w a s q", { takesKeys: true, label: "The secret door is at:", isStill: true }),
  ];
  for (const steps of sessions) deepEqual(hide(steps).passwords, []);
});

Deno.test("each password has one variable, wherever else it was given", () => {
  const hidden = { hidesInput: true };
  const { text } = hide(
    [["say old one!", {}], ["old one", hidden], ["new", hidden], ["new", hidden]],
    { run: ["x", "--is=old one2"], env: { A: "old one" } },
  );
  const braced = "${REPRISE_PASSWORD_MY_LOGIN}";
  deepEqual(text.split("\n").slice(2, -1), [
    `# env: A=${braced}`,
    `# key: s a y space ${WORD} ! enter`,
    `# key: ${WORD} enter`,
    `# key: ${WORD}_2 enter`,
    `# key: ${WORD}_2 enter`,
  ]);
  match(text, /# run: x .?--is=\$\{REPRISE_PASSWORD_MY_LOGIN\}2/);
});

Deno.test("a transcript can type no other variable", () => {
  const text = "# format: 3\n# terminal: 80x24\n# key: $HOME enter\n";
  throws(() => parseTranscript("t", new TextEncoder().encode(text)), /has no key "\$HOME"/);
});

Deno.test("a password is masked when it is wrapped, coloured or encoded", () => {
  const mask = passwordMask(['pä"ss w', "42"]);
  equal(mask('is pä"\nss«red» w.'), "is [hidden]\n«red».");
  equal(mask('"pä\\"ss w" p%C3%A4%22ss%20w'), '"[hidden]" [hidden]');
  for (const user of ["a", "ab", "abc"]) {
    match(mask(new TextEncoder().encode(`${user}:pä"ss w`).toBase64()), /\[hidden\]/);
  }
  equal(mask("42 of 420"), "[hidden 2] of 420");
});

Deno.test("the run's folder is the same in every golden, however a screen breaks it up", () => {
  const masks = new Masks("/tmp/reprise-Ab3xYz/home", "/", new Map());
  equal(
    masks.apply("/tmp/reprise-Ab3xYz/home/a «b»Ab3xYz«/» /tmp/reprise-Ab\n3xYz/home reprise-Ada"),
    "~/a «b»XXXXXX«/» /tmp/reprise-XX\nXXXX/home reprise-Ada",
  );
});
