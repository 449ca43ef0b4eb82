// One end of a pair of Unix sockets that keep messages apart, and can pass open files.

import { MachineFault } from "../machine_fault.ts";
import { isReadable, libc, NO_WAIT, O_CLOEXEC, whenReadable } from "./libc.ts";

const [AF_UNIX, SOCK_SEQPACKET, SOL_SOCKET, SCM_RIGHTS, SHUT_WR] = [1, 5, 1, 1, 1];
const MSG_NOSIGNAL = 0x4000;
/** The sizes of `struct msghdr`, `struct iovec` and `struct cmsghdr`. */
const [HEADER, VECTOR, CONTROL_HEADER] = [56, 16, 16];
const BUFFER = new Uint8Array(4096);
/** Most answers come sooner than another thread could be asked to wait for them. */
const BRIEF_WAIT = new BigInt64Array([0n, 2_000_000n]);

export class MessageSocket implements Disposable {
  #fd: number;

  private constructor(fd: number) {
    this.#fd = fd;
  }

  static pair(): [MessageSocket, MessageSocket] {
    const fds = new Int32Array(2);
    if (libc.socketpair(AF_UNIX, SOCK_SEQPACKET | O_CLOEXEC, 0, fds) < 0) {
      throw new MachineFault("cannot open a socket; are too many files open?");
    }
    return [new MessageSocket(fds[0]), new MessageSocket(fds[1])];
  }

  get fd(): number {
    return this.#fd;
  }

  /** Says whether it was sent. */
  send(text: string, fds: readonly number[] = []): boolean {
    const bytes = new TextEncoder().encode(text);
    const controlLength = fds.length > 0 ? CONTROL_HEADER + 4 * fds.length : 0;
    const [controlAt, textAt] = [HEADER + VECTOR, HEADER + VECTOR + controlLength];
    // The structures and all that they point to share a buffer, so they live as long.
    const message = new Uint8Array(new ArrayBuffer(textAt + bytes.length));
    const address = Number(Deno.UnsafePointer.value(Deno.UnsafePointer.of(message)));
    const header = [0, 0, address + HEADER, 1, address + controlAt, controlLength, 0];
    const vector = [address + textAt, bytes.length];
    new BigUint64Array(message.buffer, 0, controlAt / 8).set([...header, ...vector].map(BigInt));
    if (fds.length > 0) {
      new Int32Array(message.buffer, controlAt, controlLength / 4)
        .set([controlLength, 0, SOL_SOCKET, SCM_RIGHTS, ...fds]);
    }
    message.set(bytes, textAt);
    return libc.sendmsg(this.#fd, message, MSG_NOSIGNAL) >= 0;
  }

  /** The next message if one has come, or "" once the other end has gone. */
  receive(): string | undefined {
    if (!isReadable([this.#fd], NO_WAIT)) return undefined;
    const length = libc.read(this.#fd, BUFFER, BigInt(BUFFER.length));
    return new TextDecoder().decode(BUFFER.subarray(0, Math.max(length, 0)));
  }

  /** Waits until a message has come, or for so long. */
  async whenReadable(ms: number): Promise<void> {
    if (!isReadable([this.#fd], BRIEF_WAIT)) await whenReadable([this.#fd], ms);
  }

  /** Closes this end, once the other has been closed in answer or has been silent for so long. */
  async hangUp(ms: number): Promise<void> {
    libc.shutdown(this.#fd, SHUT_WR);
    do await this.whenReadable(ms); while (this.receive());
    this[Symbol.dispose]();
  }

  [Symbol.dispose](): void {
    libc.close(this.#fd);
    this.#fd = -1;
  }
}
