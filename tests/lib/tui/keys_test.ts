import type { Keyboard } from "../../../lib/core/host.ts";
import { charsToBytes } from "../../../lib/core/lines.ts";
import { KeyReader } from "../../../lib/tui/key_reader.ts";
import { deepEqual } from "../../support/assert.ts";
import { forAll, textFrom } from "../../support/property.ts";

/** A silence between two reads, longer than any that the reader waits for. */
const PAUSE = "";

async function read(chunks: string[]) {
  const keyboard = {
    read: () => Promise.resolve(chunks.length > 0 ? charsToBytes(chunks.shift()!) : null),
  } as Keyboard;
  const reader = new KeyReader(keyboard);
  const keys = [];
  for (let key; (key = await reader.next());) keys.push(key);
  return keys;
}

async function namesOf(...chunks: string[]) {
  return (await read(chunks)).map(({ name }) => name).join(" ");
}

Deno.test("the keys of common terminals are known, with or without modifiers", async () => {
  // From terminfo: kcuu1, kcub1, khome, kend, kpp, kcbt, kbs and kf1.
  const terminals = {
    "xterm": "^OA ^OD ^OH ^OF ^[5~ ^[Z \x7f ^OP",
    "xterm, normal mode": "^[A ^[D ^[H ^[F ^[5~ ^[Z \x7f ^OP",
    "xterm, with Shift": "^[1;2A ^[1;2D ^[1;2H ^[1;2F ^[5;2~ ^[Z \b ^[1;2P",
    "rxvt": "^[A ^[D ^[7~ ^[8~ ^[5~ ^[Z \x7f ^[11~",
    "rxvt, with Shift or Ctrl": "^[a ^Od ^[7$ ^[8$ ^[5@ ^[Z \b ^[11~",
    "linux": "^[A ^[D ^[1~ ^[4~ ^[5~ ^\t \x7f ^[[A",
    "screen and tmux": "^OA ^OD ^[1~ ^[4~ ^[5~ ^[Z \x7f ^OP",
    "putty": "^OA ^OD ^[1~ ^[4~ ^[5~ ^[Z \x7f ^[11~",
  };
  for (const [terminal, keys] of Object.entries(terminals)) {
    deepEqual(
      await namesOf(keys.replaceAll("^", "\x1b").replaceAll(" ", "")),
      "up left home end page-up shift-tab backspace f1",
      terminal,
    );
  }
});

Deno.test("the keypad, Ctrl, Enter in each form and letters of any script are keys", async () => {
  deepEqual(await namesOf("\x1bOM\x1bOp\x1bOy\x1bOk\x1bOm"), "enter 0 9 + -");
  deepEqual(await namesOf("\x01\x0c\x1a\t \x1b[3~"), "ctrl-a ctrl-l ctrl-z tab space delete");
  deepEqual(await namesOf("\r\nj\r\0j\n"), "enter j enter j enter");
  deepEqual(await namesOf("\xc3", "\xa9\xff\xc3j\xc2\x9b"), "é j");
});

Deno.test("the mouse has its place in both forms of report, and a release is no key", async () => {
  deepEqual(await read(["\x1b[<0;300;7M\x1b[<0;300;7m\x1b[<16;1;1M\x1b[M qq\x1b[M#qq"]), [
    { name: "click", at: { column: 299, row: 6 } },
    { name: "click", at: { column: 0, row: 0 } },
    { name: "click", at: { column: 80, row: 80 } },
  ]);
});

Deno.test("Esc is a key when no sequence follows, and unknown sequences press nothing", async () => {
  deepEqual(await namesOf("\x1b", PAUSE, "[", PAUSE, "\x1b", "[A"), "escape [ up");
  deepEqual(await namesOf("\x1bq\x1b[99z\x1b\x1b[A\x1b[<35;1\x03"), "escape q escape up ctrl-c");
});

Deno.test("a paste presses nothing, however it is split", async () => {
  deepEqual(await namesOf("j\x1b[200~ll \x03", "\rq\x1b[201~k"), "j k");
  deepEqual(await namesOf("\x1b[200~ll ", PAUSE, "q"), "q", "its end was lost");
  for (const prose of ["well all hills fall ill", "hello\r", "l l 1 2\rand so\r", "\xc3\xbcll "]) {
    deepEqual(await namesOf(prose, PAUSE, "q"), "q");
    deepEqual(await namesOf(...prose), "");
  }
  deepEqual(await namesOf("hello ".repeat(1000), "l l\r\x03"), "ctrl-c");
});

Deno.test("fast keys are no paste", async () => {
  deepEqual(await namesOf("lljj uhk\rrps1a"), "l l j j space u h k enter r p s 1 a");
});

Deno.test("any bytes give the same keys however they are split, and never jam the reader", () =>
  forAll(
    textFrom("\x1b", "[", "O", "<", "0", ";", "M", "B", "~", "\x1b[<0;1;1", "\xc3", "\x1b[200~"),
    async (text) => {
      deepEqual(await read([...text]), await read([text]));
      deepEqual((await read([text, PAUSE, "\x03\x03\x03\x03"])).at(-1), { name: "ctrl-c" });
    },
    500,
  ));
