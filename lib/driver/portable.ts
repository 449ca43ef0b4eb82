// Programs on systems other than Linux. Nothing shows there what a program is waiting for.

import { spawn } from "node:child_process";
import type { Size } from "../core/host.ts";
import { type Child, killedBy, type SpawnRequest } from "./child.ts";
import { signalGroup } from "./run.ts";
import type { Exit } from "./stop.ts";

const IS_WINDOWS = Deno.build.os === "windows";

interface Listener {
  onOutput(bytes: Uint8Array): void;
  onEnd(exit: Exit): void;
}

type Started = Pick<Child, "pid" | "write" | "endInput" | "interrupt">;

async function onTerminal(request: SpawnRequest, size: Size, listener: Listener): Promise<Started> {
  const { default: pty } = await import("npm:@lydell/node-pty@1.1.0");
  const [program, ...args] = request.command;
  const options = { cwd: request.folder, env: request.env, cols: size.columns, rows: size.rows };
  const child = pty.spawn(program, args, options);
  child.onData((text) => listener.onOutput(new TextEncoder().encode(text)));
  child.onExit(({ exitCode, signal }) => {
    listener.onEnd(signal ? killedBy(signal) : { kind: "exited", status: exitCode });
  });
  return {
    pid: child.pid,
    write: (text) => child.write(text),
    endInput: () => child.write("\x04"),
    interrupt: () => (child.write("\x03"), ""),
  };
}

function onPipes({ command, folder, env }: SpawnRequest, listener: Listener): Started {
  // One pipe for both streams keeps their order.
  const [program, ...args] = IS_WINDOWS
    ? command
    : ["/bin/sh", "-c", 'exec "$@" 2>&1', "sh", ...command];
  const child = spawn(program, args, { cwd: folder, env, detached: !IS_WINDOWS });
  child.stdout.on("data", listener.onOutput);
  child.stderr.on("data", listener.onOutput);
  // A program need not read its input.
  child.stdin.on("error", () => {});
  child.on("error", () => listener.onEnd({ kind: "exited", status: 127 }));
  child.on("exit", () => signalGroup(child.pid, "SIGKILL"));
  child.on("close", (status, signal) => {
    listener.onEnd(signal ? { kind: "killed", signal } : { kind: "exited", status: status! });
  });
  return {
    pid: child.pid,
    write: (text) => void child.stdin.write(text),
    endInput: () => void child.stdin.end(),
    interrupt: () => (signalGroup(child.pid, "SIGINT"), ""),
  };
}

export async function portableChild(request: SpawnRequest): Promise<Child> {
  const output: Uint8Array[] = [];
  const ended = Promise.withResolvers<void>();
  let exit: Exit | undefined;
  const listener: Listener = {
    onOutput: (bytes) => void output.push(bytes),
    onEnd(how) {
      exit ??= how;
      ended.resolve();
    },
  };
  const started = request.terminal
    ? await onTerminal(request, request.terminal, listener)
    : onPipes(request, listener);
  return {
    ...started,
    read: () => output.shift(),
    readErrors: () => undefined,
    // The terminal's mode is unknown here. Recording by keys works for lines too.
    takesKeys: () => request.terminal !== undefined,
    hidesInput: () => false,
    activity: () => "idle",
    firstTimer: () => undefined,
    wasBlind: () => false,
    programs: () => [],
    exit: () => exit,
    briefWait() {},
    async close() {
      signalGroup(started.pid, "SIGKILL");
      await ended.promise;
    },
  };
}
