// What a sleeping thread waits for, from the system call that /proc/PID/task/TID/syscall shows.

import { POLLIN } from "./libc.ts";
import type { ProcFiles } from "./proc.ts";
import type { Thread } from "./threads.ts";

const CALLS: Readonly<Record<string, string>> = Deno.build.arch === "x86_64"
  ? {
    0: "read",
    19: "read",
    7: "poll",
    271: "ppoll",
    23: "select",
    270: "select",
    232: "epoll",
    281: "epoll",
    441: "epoll2",
    202: "futex",
    35: "nanosleep",
    230: "clock_nanosleep",
  }
  : {
    63: "read",
    65: "read",
    73: "ppoll",
    72: "select",
    22: "epoll",
    441: "epoll2",
    98: "futex",
    101: "nanosleep",
    115: "clock_nanosleep",
  };

const TIMER_ABSTIME = 1;
const POLLFD_BYTES = 8;

export interface Wait {
  /** The descriptors that it wants to read. */
  readonly fds: readonly number[];
  /** How soon it wakes by itself, which may be rounded down to a second. 0 means unknown. */
  readonly timerMs: number;
}

/** `call` is the line in `syscall`: the call's number, then its arguments. */
export function waitOf(call: string, { path, pid, tid }: Thread, proc: ProcFiles): Wait {
  const [number, ...args] = call.split(" ");
  const int = (index: number): number => Number(BigInt.asIntN(32, BigInt(args[index])));
  const memory = (index: number, length: number): DataView =>
    new DataView(
      (proc.bytes(`${path}/mem`, length, BigInt(args[index]))?.slice() ?? new Uint8Array()).buffer,
    );
  const milliseconds = (index: number): number => int(index) < 0 ? Infinity : int(index);

  function seconds(index: number): number {
    if (args[index] === "0x0") return Infinity;
    const time = memory(index, 8);
    return time.byteLength < 8 ? 0 : 1000 * Number(time.getBigInt64(0, true));
  }

  function polled(): number[] {
    const list = memory(0, POLLFD_BYTES * int(1));
    return Array.from({ length: list.byteLength / POLLFD_BYTES }, (_, n) => POLLFD_BYTES * n)
      .filter((offset) => list.getInt16(offset + 4, true) & POLLIN)
      .map((offset) => list.getInt32(offset, true));
  }

  function selected(): number[] {
    const bits = memory(1, Math.ceil(int(0) / 8));
    return Array.from({ length: 8 * bits.byteLength }, (_, fd) => fd)
      .filter((fd) => bits.getUint8(fd >> 3) >> (fd & 7) & 1);
  }

  function registered(): number[] {
    const info = proc.text(`${path}/fdinfo/${int(0)}`) ?? "";
    return [...info.matchAll(/^tfd: +(\d+) events: +(\w+)/gm)]
      .filter(([, , events]) => parseInt(events, 16) & POLLIN)
      .map(([, fd]) => Number(fd));
  }

  switch (CALLS[number]) {
    case "read":
      return { fds: [int(0)], timerMs: Infinity };
    case "poll":
      return { fds: polled(), timerMs: milliseconds(2) };
    case "ppoll":
      return { fds: polled(), timerMs: seconds(2) };
    case "select":
      return { fds: selected(), timerMs: seconds(4) };
    case "epoll":
      return { fds: registered(), timerMs: milliseconds(3) };
    case "epoll2":
      return { fds: registered(), timerMs: seconds(3) };
    case "nanosleep":
      return { fds: [], timerMs: seconds(0) };
    case "clock_nanosleep":
      return { fds: [], timerMs: int(1) === TIMER_ABSTIME ? 0 : seconds(2) };
    case "futex":
      // A runtime's other threads are always in some timed wait.
      return { fds: [], timerMs: pid === tid && args[3] !== "0x0" ? 0 : Infinity };
    default:
      return { fds: [], timerMs: Infinity };
  }
}
