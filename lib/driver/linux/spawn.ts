// Starts a program with posix_spawn. A fork would first copy all of Deno's page tables, and
// node-pty's also hands each program the terminals of the others.

import { UserError } from "../../core/errors.ts";
import type { Size } from "../../core/host.ts";
import { quote } from "../../core/text.ts";
import type { SpawnRequest } from "../child.ts";
import { MachineFault } from "../machine_fault.ts";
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
const IXON = 0x400;
const IUTF8 = 0x4000;
const SETSIGDEF_SETSIGMASK_SETSID = 0x04 | 0x08 | 0x80;
const ADDR_NO_RANDOMIZE = 0x40000;
const ASK_ONLY = 0xffffffff;
/** Room for any of the C library's opaque structures. */
const OPAQUE_BYTES = 512;
const SIGNAL_SET_BYTES = 128;
const ENOEXEC = 8;

/** Our descriptors. On a terminal, `input` and `output` are the same. */
export interface Channel {
  readonly input: number;
  readonly output: number;
  /** The end that the program reads from, where we can see whether it has. */
  readonly theirInput: number;
  readonly theirOutput: number;
  /** The ends of stderr, where that is kept apart. */
  readonly errors?: number;
  readonly theirErrors?: number;
  readonly terminalPath?: string;
  readonly isInputFile?: boolean;
}

/** A terminal's flags: input, output, control and local. */
export function terminalFlags(fd: number): Uint32Array<ArrayBuffer> {
  const flags = new Uint32Array(16);
  libc.ioctl(fd, TCGETS, flags);
  return flags;
}

function openTerminal({ columns, rows }: Size): Channel {
  const flags = O_RDWR | O_NOCTTY | O_CLOEXEC;
  const ours = libc.open(cString("/dev/ptmx"), flags | O_NONBLOCK);
  const terminalPath = libc.unlockpt(ours) === 0 ? fromCString(libc.ptsname(ours)) : "";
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
  return { input: ours, output: ours, theirInput: theirs, theirOutput: theirs, terminalPath };
}

function openPipes(): Channel {
  const [inward, outward] = [new Int32Array([-1, -1]), new Int32Array([-1, -1])];
  if (libc.pipe2(inward, O_CLOEXEC) < 0 || libc.pipe2(outward, O_CLOEXEC) < 0) {
    inward.forEach((fd) => libc.close(fd));
    throw new MachineFault("cannot open a pipe; are too many files open?");
  }
  for (const fd of [inward[1], outward[0]]) libc.fcntl(fd, F_SETFL, O_NONBLOCK);
  return { input: inward[1], output: outward[0], theirInput: inward[0], theirOutput: outward[1] };
}

/** As under `program < file`. The pipe that would have been its input carries its stderr. */
function openFromFile(path: string): Channel {
  const pipes = openPipes();
  libc.fcntl(pipes.input, F_SETFL, 0);
  libc.fcntl(pipes.theirInput, F_SETFL, O_NONBLOCK);
  const theirInput = libc.open(cString(path), O_RDONLY | O_CLOEXEC);
  if (theirInput < 0) {
    closeChannel(pipes);
    throw new MachineFault(`cannot open ${path}; are too many files open?`);
  }
  const [errors, theirErrors] = [pipes.theirInput, pipes.input];
  return { ...pipes, input: -1, theirInput, errors, theirErrors, isInputFile: true };
}

function openChannel({ inputFile, terminal }: SpawnRequest): Channel {
  if (inputFile !== undefined) return openFromFile(inputFile);
  return terminal ? openTerminal(terminal) : openPipes();
}

export function closeChannel(channel: Channel): void {
  const { input, output, errors = -1, theirInput, theirOutput, theirErrors = -1 } = channel;
  for (const fd of new Set([input, output, errors, theirInput, theirOutput, theirErrors])) {
    libc.close(fd);
  }
}

function fileActions(channel: Channel, folder: string): Uint8Array<ArrayBuffer> {
  const actions = new Uint8Array(OPAQUE_BYTES);
  libc.posix_spawn_file_actions_init(actions);
  if (channel.terminalPath) {
    // Opening it anew is what makes it the new session's controlling terminal.
    libc.posix_spawn_file_actions_addopen(actions, 0, cString(channel.terminalPath), O_RDWR, 0);
  } else libc.posix_spawn_file_actions_adddup2(actions, channel.theirInput, 0);
  libc.posix_spawn_file_actions_adddup2(actions, channel.theirOutput, 1);
  libc.posix_spawn_file_actions_adddup2(actions, channel.theirErrors ?? channel.theirOutput, 2);
  libc.posix_spawn_file_actions_addclosefrom_np?.(actions, 3);
  libc.posix_spawn_file_actions_addchdir_np!(actions, cString(folder));
  return actions;
}

/** Starts the program as the leader of a new session, with every signal as by default. */
export function spawn(request: SpawnRequest): { pid: number; channel: Channel } {
  const channel = openChannel(request);
  const actions = fileActions(channel, request.folder);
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
  if (error === 0) return { pid: pid[0], channel };
  closeChannel(channel);
  const cause = fromCString(libc.strerror(error));
  throw new UserError(`cannot run ${quote(request.command[0])}: ${cause}`);
}
