// What a sleeping thread waits for, from the system call that /proc/PID/task/TID/syscall shows.

import { POLLIN } from "./libc.ts";
import type { ProcFiles } from "./proc.ts";
import type { Thread } from "./threads.ts";

/** `connect`, `recvfrom` and `recvmsg` count as `read`. */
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
    42: "read",
    45: "read",
    47: "read",
    // These are a 32-bit program's. In a 64-bit one, the calls with their numbers do not wait.
    3: "read",
    145: "read",
    168: "poll",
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
    203: "read",
    207: "read",
    212: "read",
  };

const TIMER_ABSTIME = 1;
const POLLFD_BYTES = 8;
/** As in pin/c/timers.h, where a held timer's limit is this plus the moment when it is due. */
const HELD_LIMIT_SECONDS = 1577836800;
const LATEST_DUE_SECONDS = 9e6;
export const POLLED_INPUT = -1000;

export interface Wait {
  /** The descriptors that it wants to read. */
  readonly fds: readonly number[];
  /** How soon it wakes by itself, which may be rounded down to a second. 0 means unknown. */
  readonly timerMs: number;
  /** When its timer is due on the pinned clock, if a pin holds it. */
  readonly heldUntilNs: number;
}

type Limit = Omit<Wait, "fds">;

/** `call` is the line in `syscall`: the call's number, then its arguments. */
export function waitOf(call: string, { path, pid, tid }: Thread, proc: ProcFiles): Wait {
  const [number, ...args] = call.split(" ");
  const int = (index: number): number => Number(BigInt.asIntN(32, BigInt(args[index])));
  const memory = (index: number, length: number): DataView =>
    new DataView(
      (proc.bytes(`${path}/mem`, length, BigInt(args[index]))?.slice() ?? new Uint8Array()).buffer,
    );
  const real = (timerMs: number): Limit => ({ timerMs, heldUntilNs: Infinity });
  const milliseconds = (index: number): Limit => real(int(index) < 0 ? Infinity : int(index));

  function timespec(index: number): Limit {
    if (args[index] === "0x0") return real(Infinity);
    const time = memory(index, 16);
    if (time.byteLength < 16) return real(0);
    const [seconds, ns] = [0, 8].map((offset) => Number(time.getBigInt64(offset, true)));
    const due = seconds - HELD_LIMIT_SECONDS;
    if (due < 0 || due > LATEST_DUE_SECONDS) return real(1000 * seconds);
    return { timerMs: Infinity, heldUntilNs: 1e9 * due + ns };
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

  function registered(epoll: number): number[] {
    const info = proc.text(`${path}/fdinfo/${epoll}`) ?? "";
    return [...info.matchAll(/^tfd: +(\d+) events: +(\w+)/gm)]
      .filter(([, , events]) => parseInt(events, 16) & POLLIN)
      .map(([, fd]) => Number(fd));
  }

  switch (CALLS[number]) {
    case "read":
      return { fds: [int(0)], ...real(Infinity) };
    case "poll":
      return { fds: polled(), ...milliseconds(2) };
    case "ppoll": {
      const [fds, limit] = [polled(), timespec(2)];
      // The pin's library holds an epoll's timer by polling it.
      const mayBeEpoll = fds.length === 1 && limit.heldUntilNs < Infinity;
      return { fds: mayBeEpoll ? [...fds, ...registered(fds[0])] : fds, ...limit };
    }
    case "select":
      return { fds: selected(), ...timespec(4) };
    case "epoll":
      return { fds: registered(int(0)), ...milliseconds(3) };
    case "epoll2":
      return { fds: registered(int(0)), ...timespec(3) };
    case "nanosleep":
      return { fds: [], ...timespec(0) };
    case "clock_nanosleep":
      return { fds: [], ...int(1) === TIMER_ABSTIME ? real(0) : timespec(2) };
    case "futex": {
      const { heldUntilNs } = timespec(3);
      // A runtime's other threads are always in some timed wait.
      const isPause = pid === tid && args[3] !== "0x0" && heldUntilNs === Infinity;
      return { fds: [], timerMs: isPause ? 0 : Infinity, heldUntilNs };
    }
    default:
      return { fds: [], ...real(Infinity) };
  }
}
