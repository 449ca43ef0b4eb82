import { UserError } from "../../core/errors.ts";
import { isPresent } from "../../hosts/files.ts";

/** What the loaders of glibc and musl say of a library that they cannot use. */
const LOADER_ERROR = /cannot be preloaded|\(required by |Error (loading|relocating)|lookup error/;
/** Linux dates files by a clock that moves only at each of its ticks. */
const FILE_CLOCK_LAG_MS = 20;

/** The file that tells the library in c/ a run's pin, how many inputs were typed, and the time. */
export class Pin implements Disposable {
  readonly env: Readonly<Record<string, string>>;
  readonly #library: string;
  readonly #file: Deno.FsFile;
  /** As `struct shared` lays it out. */
  readonly #state = new Uint32Array(8);
  readonly #clock = new BigInt64Array(this.#state.buffer, 16);

  /** A sleep that is shorter than `skippableSeconds` takes no real time. */
  constructor(
    pin: number,
    path: string,
    skippableSeconds: number,
    library: string,
    startedAtMs: number,
  ) {
    this.#library = library;
    this.env = {
      LD_PRELOAD: this.#library,
      REPRISE_PIN: path,
      // qemu answers for its program, which could not load a library of this machine.
      QEMU_UNSET_ENV: "LD_PRELOAD",
      QEMU_RAND_SEED: String(pin),
      ASAN_OPTIONS: "verify_asan_link_order=0",
    };
    const seesChildren = isPresent("/proc/thread-self/children");
    this.#state.set([pin, 0, 1000 * skippableSeconds, Number(seesChildren)]);
    this.#clock[1] = BigInt(startedAtMs - FILE_CLOCK_LAG_MS) * 1_000_000n;
    // Truncating the last game's file would have ext4 write it to the disk.
    this.#file = Deno.openSync(path, { write: true, create: true });
    this.#write();
  }

  /** Where timers are held, the nanoseconds that inputs and held timers have added to the clock. */
  get clock(): number {
    return Number(this.#clock[0]);
  }

  setClock(ns: number): void {
    this.#clock[0] = BigInt(Math.round(ns));
    this.#write();
  }

  countInput(clock: number): void {
    this.#state[1]++;
    this.setClock(clock);
  }

  /** From now on, timers take real time. */
  releaseTimers(): void {
    this.#state[3] = 0;
    this.#write();
  }

  /** The loader only prints a complaint, and then runs the program without the library. */
  refuseIfNotLoaded(output: string): void {
    if (!output.includes(this.#library)) return;
    const complaint = output.split(/\r?\n/)
      .find((line) => line.includes(this.#library) && LOADER_ERROR.test(line));
    if (complaint === undefined) return;
    const remedy = /ELFCLASS/.test(complaint)
      ? "build the program for 64 bits"
      : `it must be built for the program's C library; if it is damaged, delete ${this.#library}`;
    const cause = /preloaded \((.*)\)/.exec(complaint)?.[1] ?? complaint;
    throw new UserError(`the pin's library does not load (${cause}); ${remedy}`);
  }

  [Symbol.dispose](): void {
    this.#file.close();
  }

  #write(): void {
    this.#file.seekSync(0, Deno.SeekMode.Start);
    this.#file.writeSync(new Uint8Array(this.#state.buffer));
  }
}
