// The programs that a pin does not reach, told from their ELF files.

import { basename } from "node:path";
import { quote } from "../../core/text.ts";
import { tryStat } from "../../hosts/files.ts";

const ELF_MAGIC = "\x7fELF";
const CLASS_32_BITS = 1;
const PT_INTERP = 3;
const THIS_MACHINE = Deno.build.arch === "x86_64" ? 62 : 183;
const [SETUID, SETGID] = [0o4000, 0o2000];
/** The headers, the loader's path and Go's note all lie within this. */
const HEAD_BYTES = 4096;
/** Runtimes such as Node are larger, and hold a C++ library that they draw no chance from. */
const MOST_SEARCHED_BYTES = 2 ** 24;
const LATIN1 = new TextDecoder("latin1");

function startOf(path: string, length: number): Uint8Array {
  try {
    using file = Deno.openSync(path);
    const bytes = new Uint8Array(length);
    return bytes.subarray(0, file.readSync(bytes) ?? 0);
  } catch {
    return new Uint8Array();
  }
}

/** The path of a 64-bit program's loader, or "" if it is static. */
function loaderOf(head: Uint8Array): string {
  const view = new DataView(head.buffer);
  const [first, size] = [view.getUint32(32, true), view.getUint16(54, true)];
  const end = Math.min(first + size * view.getUint16(56, true), HEAD_BYTES - size);
  for (let at = first; size >= 56 && at < end; at += size) {
    if (view.getUint32(at, true) !== PT_INTERP) continue;
    const from = view.getUint32(at + 8, true);
    return LATIN1.decode(head.subarray(from, from + view.getUint32(at + 32, true))) || "unread";
  }
  return "";
}

function isElf(head: Uint8Array): boolean {
  return LATIN1.decode(head.subarray(0, 4)) === ELF_MAGIC;
}

/** Why a program's loader would refuse the pin's library, if it would. */
export function whyNotPreloadable(path: string): string | undefined {
  const head = startOf(path, HEAD_BYTES);
  if (!isElf(head)) return undefined;
  if (head[4] === CLASS_32_BITS) return "it is a 32-bit program; build it without -m32";
  return loaderOf(head).includes("ld-musl") ? "it uses musl; build it with glibc" : undefined;
}

/** Why a pin leaves a program's clock or chance as they are, with the remedy if there is one. */
function whyUnpinned(path: string): string | undefined {
  const { mode, uid, gid } = tryStat(path) ?? {};
  const head = startOf(path, HEAD_BYTES);
  if (!isElf(head)) return undefined;
  if ((mode! & SETUID && uid !== Deno.uid()) || (mode! & SETGID && gid !== Deno.gid())) {
    return "it is setuid or setgid, so Linux preloads nothing into it; run a copy of it instead";
  }
  if (LATIN1.decode(head).includes("\x04\0\0\0Go\0\0")) {
    return "it is written in Go, which makes its own system calls";
  }
  const refusal = whyNotPreloadable(path);
  if (refusal || head[18] !== THIS_MACHINE) return refusal;
  return loaderOf(head) === "" ? "it is linked statically; build it without -static" : undefined;
}

/** Such a program holds a `random_device` that asks the processor, whether it uses one or not. */
function hasOwnCppLibrary(path: string): boolean {
  const size = tryStat(path)?.size ?? 0;
  const bytes = size <= MOST_SEARCHED_BYTES ? startOf(path, size) : new Uint8Array();
  return isElf(bytes) && LATIN1.decode(bytes).includes("random_device: rdrand failed");
}

/** What a pin leaves as it is in a program, in a sentence. */
export function pinWarning(path: string): string | undefined {
  const [name, why] = [quote(basename(path)), whyUnpinned(path)];
  if (why) return `No pin reaches ${name}: ${why}.`;
  if (!hasOwnCppLibrary(path)) return undefined;
  return `If ${name} uses random_device, no pin reaches that; build it without -static-libstdc++.`;
}
