/** What one sandbox may use. Time on the clock, and output, are limited by whoever runs it. */
export const LIMITS = {
  /** In use, by all of its processes. Java and the sanitizers reserve far more than they use. */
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
