// The calls that Deno lacks. The numbers are the same on x86-64 and ARM64.

import { UserError } from "../../core/errors.ts";

export const O_RDONLY = 0;
export const O_RDWR = 2;
export const O_NOCTTY = 0x100;
export const O_NONBLOCK = 0x800;
export const O_CLOEXEC = 0x80000;
export const F_SETFL = 4;
export const POLLIN = 1;

const SYMBOLS = {
  open: { parameters: ["buffer", "i32"], result: "i32" },
  close: { parameters: ["i32"], result: "i32" },
  read: { parameters: ["i32", "buffer", "usize"], result: "i32" },
  pread: { parameters: ["i32", "buffer", "usize", "i64"], result: "i32" },
  write: { parameters: ["i32", "buffer", "usize"], result: "i32" },
  pipe2: { parameters: ["buffer", "i32"], result: "i32" },
  fcntl: { parameters: ["i32", "i32", "i32"], result: "i32" },
  ioctl: { parameters: ["i32", "usize", "buffer"], result: "i32" },
  ppoll: { parameters: ["buffer", "usize", "buffer", "pointer"], result: "i32" },
  kill: { parameters: ["i32", "i32"], result: "i32" },
  syscall: { parameters: ["i64", "i64", "i64", "i64"], result: "i32" },
  getxattr: { parameters: ["buffer", "buffer", "buffer", "usize"], result: "i32" },
  gnu_get_libc_version: { parameters: [], result: "pointer", optional: true },
  waitpid: { parameters: ["i32", "buffer", "i32"], result: "i32" },
  waitpidInThread: {
    name: "waitpid",
    parameters: ["i32", "buffer", "i32"],
    result: "i32",
    nonblocking: true,
  },
  pollInThread: {
    name: "poll",
    parameters: ["buffer", "usize", "i32"],
    result: "i32",
    nonblocking: true,
  },
  socketpair: { parameters: ["i32", "i32", "i32", "buffer"], result: "i32" },
  sendmsg: { parameters: ["i32", "buffer", "i32"], result: "i32" },
  shutdown: { parameters: ["i32", "i32"], result: "i32" },
  fchmod: { parameters: ["i32", "u32"], result: "i32" },
  setfsuid: { parameters: ["u32"], result: "u32" },
  setfsgid: { parameters: ["u32"], result: "u32" },
  personality: { parameters: ["u32"], result: "i32" },
  strerror: { parameters: ["i32"], result: "pointer" },
  unlockpt: { parameters: ["i32"], result: "i32" },
  tcgetpgrp: { parameters: ["i32"], result: "i32" },
  posix_spawn: {
    parameters: ["buffer", "buffer", "buffer", "buffer", "buffer", "buffer"],
    result: "i32",
  },
  posix_spawnattr_init: { parameters: ["buffer"], result: "i32" },
  posix_spawnattr_setflags: { parameters: ["buffer", "i16"], result: "i32" },
  posix_spawnattr_setsigdefault: { parameters: ["buffer", "buffer"], result: "i32" },
  posix_spawn_file_actions_init: { parameters: ["buffer"], result: "i32" },
  posix_spawn_file_actions_destroy: { parameters: ["buffer"], result: "i32" },
  posix_spawn_file_actions_adddup2: { parameters: ["buffer", "i32", "i32"], result: "i32" },
  posix_spawn_file_actions_addchdir_np: {
    parameters: ["buffer", "buffer"],
    result: "i32",
    optional: true,
  },
  posix_spawn_file_actions_addopen: {
    parameters: ["buffer", "i32", "buffer", "i32", "u32"],
    result: "i32",
  },
  posix_spawn_file_actions_addclosefrom_np: {
    parameters: ["buffer", "i32"],
    result: "i32",
    optional: true,
  },
} as const;

export const libc = Deno.dlopen("libc.so.6", SYMBOLS).symbols;

const ENCODER = new TextEncoder();

export const NO_WAIT = new BigInt64Array(2);

/** Making a buffer that C can be given costs more than most calls do. */
const POLL_REQUEST = new Int32Array(new ArrayBuffer(32));

function askToRead(request: Int32Array<ArrayBuffer>, fds: readonly number[]): void {
  for (let index = 0; index < fds.length; index++) {
    request[2 * index] = fds[index];
    request[2 * index + 1] = POLLIN;
  }
}

/** Whether any of up to four has something to read. It blocks this thread for at most `wait`, a timespec. */
export function isReadable(fds: readonly number[], wait: BigInt64Array<ArrayBuffer>): boolean {
  askToRead(POLL_REQUEST, fds);
  return libc.ppoll(POLL_REQUEST, BigInt(fds.length), wait, null) > 0 &&
    fds.some((_, index) => POLL_REQUEST[2 * index + 1] >> 16 & POLLIN);
}

/** Waits until any has something to read, or for so long, and leaves this thread free. */
export async function whenReadable(fds: readonly number[], ms: number): Promise<void> {
  const request = new Int32Array(new ArrayBuffer(8 * fds.length));
  askToRead(request, fds);
  const end = performance.now() + ms;
  // A signal ends the wait early.
  while (await libc.pollInThread(request, BigInt(fds.length), ms) < 0 && performance.now() < end);
}

export function cString(text: string): Uint8Array<ArrayBuffer> {
  return ENCODER.encode(`${text}\0`);
}

export function fromCString(pointer: Deno.PointerValue): string {
  return Deno.UnsafePointerView.getCString(pointer!);
}

/** Why a C library will not do, if it won't. One with no version is not glibc. */
export function libcFault(version: string | undefined, isPinned: boolean): string | undefined {
  const canSpawn = libc.posix_spawn_file_actions_addchdir_np !== null;
  const [major, minor] = version?.split(".").map(Number) ?? [0, 0];
  if (major > 2 || minor >= 30 || (canSpawn && !isPinned)) return undefined;
  return `this needs glibc 2.30 or later, and the system has ${
    version ? `glibc ${version}` : "another C library, such as musl"
  }; use Debian 11, Ubuntu 20.04, RHEL 9 or a later one, in a container if need be`;
}

export function demandRecentGlibc(isPinned: boolean): void {
  const version = libc.gnu_get_libc_version?.();
  const fault = libcFault(version ? fromCString(version) : undefined, isPinned);
  if (fault) throw new UserError(fault);
}

/** A list such as `argv`. Its pointers and their texts share a buffer, so they live as long. */
export function cStrings(texts: readonly string[]): Uint8Array<ArrayBuffer> {
  const strings = texts.map(cString);
  let offset = 8 * (strings.length + 1);
  const buffer = new ArrayBuffer(strings.reduce((size, { length }) => size + length, offset));
  const bytes = new Uint8Array(buffer);
  const pointers = new BigUint64Array(buffer, 0, strings.length);
  const address = BigInt(Deno.UnsafePointer.value(Deno.UnsafePointer.of(bytes)));
  strings.forEach((string, index) => {
    pointers[index] = address + BigInt(offset);
    bytes.set(string, offset);
    offset += string.length;
  });
  return bytes;
}
