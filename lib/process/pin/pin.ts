import { UserError } from "../../core/errors.ts";
import { pinLibrary } from "./library.ts";

/** The file that tells the library in c/ a run's pin, and how many inputs have been typed. */
export class Pin {
  readonly env: Readonly<Record<string, string>>;
  /** The files that the program must be able to read. */
  readonly needs: readonly string[];
  readonly #file: Deno.FsFile;
  readonly #state: Uint32Array;

  /** A sleep that is shorter than `skippableSeconds` takes no real time. */
  constructor(pin: number, path: string, skippableSeconds: number) {
    if (Deno.build.os !== "linux") throw new UserError("a pin works only on Linux");
    const library = pinLibrary();
    this.env = {
      LD_PRELOAD: library,
      REPRISE_PIN: path,
      // qemu answers for its program, which could not load a library of this machine.
      QEMU_UNSET_ENV: "LD_PRELOAD",
      QEMU_RAND_SEED: String(pin),
      ASAN_OPTIONS: "verify_asan_link_order=0",
    };
    this.needs = [library, path];
    this.#state = new Uint32Array([pin, 0, 1000 * skippableSeconds]);
    this.#file = Deno.createSync(path);
    // A sandbox may run the program as another user.
    Deno.chmodSync(path, 0o644);
    this.setInputs(0);
  }

  setInputs(count: number): void {
    this.#state[1] = count;
    this.#file.seekSync(0, Deno.SeekMode.Start);
    this.#file.writeSync(new Uint8Array(this.#state.buffer));
  }

  close(): void {
    this.#file.close();
  }
}
