// Starts a program with posix_spawn. A fork would first copy all of Deno's page tables, and
// node-pty's also hands each program the terminals of the others.

import { constants } from "node:os";
import { UserError } from "../../core/errors.ts";
import type { Size } from "../../core/host.ts";
import { quote } from "../../core/text.ts";
import { killedBy, type SpawnRequest } from "../child.ts";
import { MachineFault } from "../machine_fault.ts";
import type { Exit } from "../stop.ts";
import {
  cString,
  cStrings,
  F_SETFL,
  fromCString,
  libc,
  O_CLOEXEC,
  O_NOCTTY,
  O_NONBLOCK,
  O_RDONLY,
  O_RDWR,
} from "./libc.ts";

const TCGETS = 0x5401n;
const TCSETS = 0x5402n;
const TIOCSWINSZ = 0x5414n;
const TIOCGPTN = 0x80045430n;
const IXON = 0x400;
const IUTF8 = 0x4000;
const SETSIGDEF_SETSIGMASK_SETSID = 0x04 | 0x08 | 0x80;
const ADDR_NO_RANDOMIZE = 0x40000;
const ASK_ONLY = 0xffffffff;
/** Room for any of the C library's opaque structures. */
const OPAQUE_BYTES = 512;
const SIGNAL_SET_BYTES = 128;
const TERMINAL_FLAGS = new Uint32Array(16);
const { ENOEXEC, EAGAIN, EMFILE, ENFILE, ENOMEM, ETXTBSY } = constants.errno;
const PASSING_ERRORS = [EAGAIN, EMFILE, ENFILE, ENOMEM, ETXTBSY];

/** A program's stdin, stdout and stderr. */
export type Streams = readonly [number, number, number];

/** Our descriptors, with -1 for one that there is not. On a terminal, `input` is also `output`. */
export interface Channel {
  readonly input: number;
  readonly output: number;
  /** Stderr, where that is kept apart. */
  readonly errors: number;
  /** We keep the program's ends open too, to see whether it has read its input. */
  readonly theirs: Streams;
  readonly terminalPath?: string;
}

/** A terminal's flags: input, output, control and local. They last until the next call. */
export function terminalFlags(fd: number): Uint32Array<ArrayBuffer> {
  libc.ioctl(fd, TCGETS, TERMINAL_FLAGS.fill(0));
  return TERMINAL_FLAGS;
}

function openTerminal({ columns, rows }: Size): Channel {
  const flags = O_RDWR | O_NOCTTY | O_CLOEXEC;
  const ours = libc.open(cString("/dev/ptmx"), flags | O_NONBLOCK);
  // `ptsname` has one buffer for all threads, so a worker could get the terminal of another.
  const number = new Uint32Array(1);
  const isReady = libc.unlockpt(ours) === 0 && libc.ioctl(ours, TIOCGPTN, number) === 0;
  const terminalPath = isReady ? `/dev/pts/${number[0]}` : "";
  const theirs = libc.open(cString(terminalPath), flags);
  if (theirs < 0) {
    libc.close(ours);
    throw new MachineFault("cannot open a pseudo-terminal; are too many files open?");
  }
  libc.ioctl(ours, TIOCSWINSZ, new Uint16Array([rows, columns, 0, 0]));
  const settings = terminalFlags(theirs);
  // A Ctrl-S would stop the output, and the program would never get to read the Ctrl-Q.
  settings[0] = settings[0] & ~IXON | IUTF8;
  libc.ioctl(theirs, TCSETS, settings);
  return { input: ours, output: ours, errors: -1, theirs: [theirs, theirs, theirs], terminalPath };
}

function openPipes(inputFile?: string): Channel {
  const [other, outward] = [new Int32Array([-1, -1]), new Int32Array([-1, -1])];
  const file = inputFile === undefined ? -1 : libc.open(cString(inputFile), O_RDONLY | O_CLOEXEC);
  const isOpen = libc.pipe2(other, O_CLOEXEC) === 0 && libc.pipe2(outward, O_CLOEXEC) === 0;
  if (!isOpen || (inputFile !== undefined && file < 0)) {
    [...other, ...outward, file].forEach((fd) => libc.close(fd));
    throw new MachineFault("cannot open a pipe; are too many files open?");
  }
  // A program that runs as another user may open them anew, as /dev/stdout.
  for (const pipe of [other, outward]) libc.fchmod(pipe[0], 0o666);
  const channel: Channel = file < 0
    ? {
      input: other[1],
      output: outward[0],
      errors: -1,
      theirs: [other[0], outward[1], outward[1]],
    }
    : { input: -1, output: outward[0], errors: other[0], theirs: [file, outward[1], other[1]] };
  for (const fd of [channel.input, channel.output, channel.errors]) {
    libc.fcntl(fd, F_SETFL, O_NONBLOCK);
  }
  return channel;
}

export function openChannel({ inputFile, terminal }: SpawnRequest): Channel {
  return terminal ? openTerminal(terminal) : openPipes(inputFile);
}

export function closeChannel({ input, output, errors, theirs }: Channel): void {
  for (const fd of new Set([input, output, errors, ...theirs])) libc.close(fd);
}

function fileActions(
  folder: string,
  streams: Streams,
  terminalPath?: string,
): Uint8Array<ArrayBuffer> {
  const actions = new Uint8Array(OPAQUE_BYTES);
  libc.posix_spawn_file_actions_init(actions);
  streams.forEach((from, fd) => libc.posix_spawn_file_actions_adddup2(actions, from, fd));
  // Opening it anew is what makes it the new session's controlling terminal.
  if (terminalPath) {
    libc.posix_spawn_file_actions_addopen(actions, 0, cString(terminalPath), O_RDWR, 0);
  }
  libc.posix_spawn_file_actions_addclosefrom_np?.(actions, 3);
  libc.posix_spawn_file_actions_addchdir_np!(actions, cString(folder));
  return actions;
}

/** Starts a program as the leader of a new session, with every signal as by default. Gives its id. */
export function startProcess(
  request: Pick<SpawnRequest, "command" | "folder" | "env" | "fixedAddresses">,
  streams: Streams,
  terminalPath?: string,
): number {
  const actions = fileActions(request.folder, streams, terminalPath);
  const attributes = new Uint8Array(OPAQUE_BYTES);
  libc.posix_spawnattr_init(attributes);
  libc.posix_spawnattr_setflags(attributes, SETSIGDEF_SETSIGMASK_SETSID);
  libc.posix_spawnattr_setsigdefault(attributes, new Uint8Array(SIGNAL_SET_BYTES).fill(0xff));
  const env = cStrings(Object.entries(request.env).map((pair) => pair.join("=")));
  const pid = new Int32Array(1);
  const attempt = (command: readonly string[]): number =>
    libc.posix_spawn(pid, cString(command[0]), actions, attributes, cStrings(command), env);

  const persona = libc.personality(ASK_ONLY);
  if (request.fixedAddresses) libc.personality(persona | ADDR_NO_RANDOMIZE);
  let error = attempt(request.command);
  // As in a shell, a text file with no #! line is a script.
  if (error === ENOEXEC && !Deno.readFileSync(request.command[0]).includes(0)) {
    error = attempt(["/bin/sh", ...request.command]);
  }
  libc.personality(persona);
  libc.posix_spawn_file_actions_destroy(actions);
  if (error === 0) return pid[0];
  const cause = fromCString(libc.strerror(error));
  const Fault = PASSING_ERRORS.includes(error) ? MachineFault : UserError;
  throw new Fault(`cannot run ${quote(request.command[0])}: ${cause}`);
}

/** From a status as `waitpid` gives it. */
export function exitOf(status: number): Exit {
  const signal = status & 0x7f;
  return signal === 0 ? { kind: "exited", status: status >> 8 & 0xff } : killedBy(signal);
}
