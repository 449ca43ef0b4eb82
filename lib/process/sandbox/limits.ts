import { MB } from "../../hosts/files.ts";

/** What one sandbox may use. Time on the clock, and output, are limited by whoever runs it. */
export const LIMITS = {
  /** For each process, and for all of them together. */
  memoryMb: 1024,
  stackMb: 64,
  processes: 32,
  /** The kernel counts threads, of which Java starts many. */
  threads: 128,
  fileMb: 32,
  folderMb: 256,
  files: 10_000,
  cpuSeconds: 60,
} as const;

/** The flags of `prlimit` for the limits that the kernel holds. */
export const KERNEL_LIMITS: readonly string[] = [
  // Not the address space, which Java, Deno and qemu reserve by the gigabyte.
  `--data=${LIMITS.memoryMb * MB}`,
  `--stack=${8 * MB}:${LIMITS.stackMb * MB}`,
  `--nproc=${LIMITS.threads}`,
  `--fsize=${LIMITS.fileMb * MB}`,
  `--cpu=${LIMITS.cpuSeconds}`,
  "--nofile=1024",
  "--core=0",
];
