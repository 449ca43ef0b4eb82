import { deepEqual, doesNotMatch, equal, match } from "../support/assert.ts";
import { onPty } from "../support/pty.ts";
import { REPRISE, ROOT, type Sandbox, systemTest, until } from "../support/system.ts";

/** Opens a screen for each word of `SCREENS` until `q`, lists its keys, and then asks for a line. */
const PROGRAM = `
  import { launch } from "${ROOT}/lib/hosts/launch.ts";
  import { openScreen } from "${ROOT}/lib/tui/screen.ts";
  await launch("keys", "keys", async (host) => {
    const seen = [];
    for (const title of Deno.args) {
      if (title === "ask") seen.push(await host.ask("Line? "));
      else {
        const screen = openScreen(host, () => [title + ": " + seen.join(" ")], { mouse: true });
        for (let key; (key = await screen.nextKey()).name !== "q";) seen.push(key.name);
        screen.close();
      }
    }
    host.write("Saw " + seen.join(" ") + ".\\n");
  });`;

function keysProgram(box: Sandbox, ...screens: string[]) {
  box.write("keys.ts", PROGRAM);
  return [Deno.execPath(), "run", "-A", "keys.ts", ...screens];
}

const HOVER = "\x1b[<35;10;5M";

systemTest("no key is lost from one screen to the next, or to a prompt", async (box) => {
  await using pty = onPty(box, keysProgram(box, "one", "two", "three", "ask", "ask"));
  await pty.see("one:");
  await pty.type("\x1b");
  await pty.see("one: escape");
  await pty.type("well all hills fall ill quickly\x1b[B");
  await pty.see("one: escape down");
  await pty.type(`jqkq\x1b[200~q\x1b[201~lq5${HOVER}\r`);
  await pty.see("Line? 5\nLine?");
  await pty.type("67\x7f\r");
  await pty.see("Saw escape down j k l 5 6.");
  deepEqual(await pty.ended(), { status: 0, restored: true });
}, ["script"]);

systemTest("mouse reports that follow q do not reach the shell", async (box) => {
  const thenRead = '"$@"; echo Shell; head -1 > typed';
  await using pty = onPty(box, ["sh", "-c", thenRead, "sh", ...keysProgram(box, "one")]);
  await pty.see("one:");
  await pty.type(`${HOVER}q`);
  const { term } = pty.screen;
  await until("the mouse to be off", () => {
    if (term.modes.mouseTrackingMode !== "none") pty.type(HOVER);
    return term.modes.mouseTrackingMode === "none";
  });
  await pty.see("Shell");
  await pty.type("ls\r");
  deepEqual(await pty.ended(), { status: 0, restored: true });
  equal(box.read("typed"), "ls\n");
  doesNotMatch(await pty.screen.text(), /35;10|\[0n/);
}, ["script"]);

systemTest("a screen comes back after a stop, and after Ctrl-L", async (box) => {
  await using pty = onPty(box, keysProgram(box, "one"));
  await pty.see("one:");
  pty.kill("SIGSTOP");
  // What a shell does with the terminal in the meantime.
  await box.shell('stty sane < "/proc/$(cat pid)/fd/0"');
  pty.screen.write("\x1b[?1049l\x1b[?1003l$ fg");
  await pty.see("$ fg");
  pty.kill("SIGCONT");
  await pty.see("one:");
  equal(pty.screen.term.modes.mouseTrackingMode, "any");
  pty.screen.write("\x1b[2J");
  await pty.type("\x0c");
  await pty.see("one:");
  await pty.type("jq");
  await pty.see("Saw j.");
  deepEqual(await pty.ended(), { status: 0, restored: true });
}, ["script"]);

systemTest("TERM=dumb gets no escape code", async (box) => {
  const { stdout } = await box.shell(
    'env -u NO_COLOR TERM=dumb script -qc "$* bomber a 10 10 --seed 1" /dev/null',
    REPRISE,
    { input: "2 9\nq\n" },
  );
  match(stdout, /You left the game/);
  equal(stdout.includes("\x1b"), false);
}, ["script"]);
