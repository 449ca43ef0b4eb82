import { joinWords } from "../../lib/core/words.ts";
import { Emulator } from "./emulator.ts";
import { type Sandbox, until } from "./system.ts";

/** Runs a command on a real pseudo-terminal, made by util-linux `script`, of size 0x0. */
export function onPty(box: Sandbox, command: string[], env: Record<string, string> = {}) {
  box.write(
    "session.sh",
    [
      "trap : INT",
      "stty -g > before",
      `sh -c 'echo $$ > pid; exec "$@"' sh ${joinWords(command)}`,
      "echo $? > status",
      "stty -g > after",
    ].join("\n"),
  );
  const child = box.spawn(["script", "-qfc", "exec bash session.sh", "/dev/null"], {
    env: { TERM: "xterm", ...env },
  });
  let isRunning = true;
  child.status.then(() => isRunning = false);
  const screen = new Emulator();
  const keyboard = child.stdin.getWriter();
  const type = (keys: string) => keyboard.write(new TextEncoder().encode(keys));
  // As a real terminal does, the emulator answers when it is asked for its status.
  screen.term.onData((answer) => type(answer).catch(() => {}));
  let sent = "";
  function write(chunk: Uint8Array) {
    sent += new TextDecoder("latin1").decode(chunk);
    screen.write(chunk);
  }
  const drained = Promise.all([
    child.stdout.pipeTo(new WritableStream({ write })),
    child.stderr.cancel(),
  ]);
  return {
    screen,
    type,
    see: (text: string) => until(text, async () => (await screen.text()).includes(text)),
    /** For ASCII text that stays only a moment, and may be gone before `see` looks. */
    glimpse: (text: string) => until(text, () => sent.includes(text)),
    kill: (signal: Deno.Signal) => Deno.kill(Number(box.read("pid")), signal),
    /** Waits for the end. `restored` is whether the terminal is as it was found. */
    async ended() {
      await drained;
      const restored = box.read("before") === box.read("after") && await screen.isRestored();
      return { status: Number(box.read("status")), restored };
    },
    async [Symbol.asyncDispose]() {
      if (isRunning) child.kill("SIGKILL");
      await Promise.allSettled([keyboard.close(), drained, child.status]);
      await screen.lines();
      screen[Symbol.dispose]();
    },
  };
}
