// Keeps an untrusted program from the user's files: in a sandbox, or else as another user.

import { UserError } from "../core/errors.ts";
import type { Lifetime } from "../hosts/lifetime.ts";
import { findBubblewrap, inSandbox } from "./sandbox/bubblewrap.ts";
import type { Cell, CellRequest } from "./sandbox/cell.ts";
import type { Enclose, View } from "./sandbox/enclosure.ts";
import { asOtherUser, canChangeUser } from "./sandbox/other_user.ts";

export type { View };

/** How programs are confined on this machine. It is plain data, so it can be sent to a worker. */
export type ConfinementMethod =
  | { readonly kind: "sandbox"; readonly bubblewrap: readonly string[] }
  | { readonly kind: "other user"; readonly hidden: readonly string[] };

/** The use of a cell for one program. */
export interface Lease extends AsyncDisposable {
  readonly cell: Cell;
}

/** Confines programs to one view. It is for `start` and `runToLimit` to call. */
export type Confine = (request: CellRequest, lifetime: Lifetime) => Promise<Lease>;

/**
 * Throws a `UserError` that ends in `advice` if no program can be confined here. Another user is
 * only considered if the paths to hide from that user are given.
 */
export function chooseConfinement(advice: string, hidden?: readonly string[]): ConfinementMethod {
  try {
    return { kind: "sandbox", bubblewrap: findBubblewrap() };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    if (hidden && canChangeUser()) return { kind: "other user", hidden };
    const asRoot = hidden && Deno.uid() !== 0 ? ", or run this as root" : "";
    throw new UserError(`${error.message}${asRoot}, or ${advice}`);
  }
}

export class Confinement {
  readonly #enclose: Enclose;
  /** Within `reusingCells`, the cells that wait for another program, each with what it may serve. */
  #idle?: { cell: Cell; view: View; request: CellRequest }[];

  constructor(method: ConfinementMethod) {
    this.#enclose = method.kind === "sandbox"
      ? inSandbox(method.bubblewrap)
      : asOtherUser(method.hidden);
  }

  confine(view: View): Confine {
    return async (request, lifetime) => {
      const cell = this.#takeIdle(view, request) ??
        await (await import("./sandbox/cell.ts")).Cell.open(this.#enclose, view, request, lifetime);
      const giveBack = async (): Promise<void> => {
        if (this.#idle && cell.reset()) this.#idle.push({ cell, view, request });
        else await cell[Symbol.asyncDispose]();
      };
      return { cell, [Symbol.asyncDispose]: giveBack };
    };
  }

  /**
   * Until the result is disposed of, a cell that is left as new serves the next program with the same
   * view. Use it for one person's programs at a time.
   */
  reusingCells(): AsyncDisposable {
    this.#idle = [];
    return { [Symbol.asyncDispose]: () => this.#closeIdle() };
  }

  #takeIdle(view: View, { home, library }: CellRequest): Cell | undefined {
    const index =
      this.#idle?.findIndex((idle) =>
        idle.view === view && idle.request.home === home && idle.request.library === library
      ) ?? -1;
    return index < 0 ? undefined : this.#idle?.splice(index, 1)[0].cell;
  }

  async #closeIdle(): Promise<void> {
    const idle = this.#idle ?? [];
    this.#idle = undefined;
    await Promise.all(idle.map(({ cell }) => cell[Symbol.asyncDispose]()));
  }
}
