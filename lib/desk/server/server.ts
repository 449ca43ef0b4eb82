// Serves the class's page to this machine alone, and takes what the marker decides on it.

import { randomBytes } from "node:crypto";
import { Hono } from "npm:hono@5.0.3";
import { bodyLimit } from "npm:hono@5.0.3/body-limit";
import { secureHeaders } from "npm:hono@5.0.3/secure-headers";
import { causeOf, UserError } from "../../core/errors.ts";
import { validate } from "../../core/schema.ts";
import { realPathOf } from "../../hosts/files.ts";
import { sha256 } from "../../hosts/sha256.ts";
import { Conflict } from "../../marking/grading/fields.ts";
import { deskPage } from "../class_page.ts";
import { BadValue } from "../fields.ts";
import { EDIT } from "./edits.ts";
import type { OpenClass } from "./open_class.ts";

const HOSTNAME = "127.0.0.1";
const FIRST_PORT = 20_000;
const PORTS = 10_000;
/** An edit of a mended file holds the file twice: as it was, and as it is. */
const LARGEST_EDIT_BYTES = 2 ** 21;

/** By their hashes, so that the time it takes tells nothing of the secret. */
function isSame(given: string, secret: string): boolean {
  return sha256(given) === sha256(secret);
}

function routes(open: OpenClass, classId: string): Hono {
  const limit = bodyLimit({
    maxSize: LARGEST_EDIT_BYTES,
    onError() {
      throw new UserError("it is too long");
    },
  });
  return new Hono()
    .get("/index.html", (c) => c.html(deskPage(classId)))
    .get("/version", (c) => c.text(open.version()))
    .get("/view", (c) => {
      const view = open.view(c.req.query("route") ?? "");
      const cause = "That is not in the marks now. If mark is running, wait for it";
      return view ? c.text(view.text) : c.json({ cause }, 404);
    })
    .get("/students/:id/feedback.html", (c) => {
      const feedback = open.feedback(c.req.param("id"));
      return feedback ? c.html(feedback) : c.notFound();
    })
    .post("/edit", limit, async (c) => {
      return c.text(open.save(validate(await c.req.json(), "the edit", EDIT)));
    })
    .post("/keep-answers", (c) => c.text(`The answers are kept in ${open.folder.keepAnswers()}.`))
    .post("/mark", (c) => {
      open.judgeAgain();
      return c.text("You started mark. There is no need to wait for it.");
    });
}

export interface Desk {
  /** It holds the token. */
  readonly address: string;
  /** It leads to `address` once. It is for a browser's arguments, which other users can list. */
  readonly oneTimeAddress: string;
  readonly server: Deno.HttpServer<Deno.NetAddr>;
}

export function serveDesk(open: OpenClass): Desk {
  const [token, ticket] = [randomBytes(16).toString("hex"), randomBytes(16).toString("hex")];
  let isTicketUsed = false;
  const classId = sha256(realPathOf(open.out)).slice(0, 16);
  const app = new Hono()
    .use(secureHeaders({
      contentSecurityPolicy: { frameAncestors: ["'none'"] },
      strictTransportSecurity: false,
    }))
    .use(async (c, next) => {
      const host = `${HOSTNAME}:${server.addr.port}`;
      const isOurs = c.req.header("host") === host &&
        [undefined, `http://${host}`].includes(c.req.header("origin"));
      const [, secret] = c.req.path.split("/");
      c.header("Cache-Control", "no-store");
      if (isOurs && isSame(secret, token)) return await next();
      if (isOurs && isSame(secret, ticket) && !isTicketUsed) {
        isTicketUsed = true;
        return c.redirect(`/${token}/index.html`);
      }
      return c.text("Open the address that review printed last.", 403);
    })
    .route(`/${token}`, routes(open, classId))
    .onError((error, c) => {
      const said = causeOf(error).replace(/\.$/, "");
      const cause = said.charAt(0).toUpperCase() + said.slice(1);
      return error instanceof Conflict
        ? c.json({ cause, now: error.now }, 409)
        : c.json({ cause, isBadValue: error instanceof BadValue }, 422);
    });

  function listen(port: number): Deno.HttpServer<Deno.NetAddr> {
    try {
      return Deno.serve({ hostname: HOSTNAME, port, onListen() {} }, app.fetch);
    } catch (error) {
      if (port === 0) throw error;
      return listen(0);
    }
  }
  // The browser keeps unsaved edits by port, so a folder gets the same one again if it is free.
  const server = listen(FIRST_PORT + parseInt(classId.slice(0, 4), 16) % PORTS);
  const origin = `http://${HOSTNAME}:${server.addr.port}`;
  return {
    address: `${origin}/${token}/index.html`,
    oneTimeAddress: `${origin}/${ticket}`,
    server,
  };
}
