// Serves the class's page to this machine alone, and saves what the marker decides on it.

import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import { Hono } from "npm:hono@5.0.3";
import { bodyLimit } from "npm:hono@5.0.3/body-limit";
import { secureHeaders } from "npm:hono@5.0.3/secure-headers";
import { causeOf } from "../../core/errors.ts";
import { validate } from "../../core/schema.ts";
import { realPathOf } from "../../hosts/files.ts";
import { storedSources } from "../../marking/folder/judged.ts";
import { classToShow } from "../reports.ts";
import { MarksFolder } from "../../marking/marks_folder.ts";
import { deskPage, viewsOf } from "../class_page.ts";
import { feedbackPage } from "../feedback.ts";
import { Conflict, EDIT, saveEdit } from "./save_edit.ts";

const HOSTNAME = "127.0.0.1";
const FIRST_PORT = 20_000;
const PORTS = 10_000;
/** Well under the 1 MB that a file of decisions may have. */
const LARGEST_EDIT_BYTES = 2 ** 17;

function hashOf(text: string): Buffer {
  return createHash("sha256").update(text).digest();
}

function routes(out: string, classId: string, onSave: () => void): Hono {
  return new Hono()
    .get("/view", (c) => {
      const view = viewsOf(classToShow(out, new MarksFolder(out).sheet(), true)).get(
        c.req.query("route")!,
      );
      const cause = "That is not in the marks now. If mark is running, wait for it";
      return view ? c.text(view().text) : c.json({ cause }, 404);
    })
    .get("/students/:folder/feedback.html", (c) => {
      const { marks, scheme } = new MarksFolder(out).sheet();
      const mark = marks.find(({ student }) => student.id === c.req.param("folder"));
      return mark
        ? c.html(feedbackPage(mark, scheme, storedSources(out, mark.student.id)))
        : c.notFound();
    })
    .post("/edit", bodyLimit({ maxSize: LARGEST_EDIT_BYTES }), async (c) => {
      saveEdit(out, validate(await c.req.json(), "the edit", EDIT));
      onSave();
      return c.body(null, 204);
    })
    .get("/index.html", (c) => c.html(deskPage(classId)));
}

export interface Desk {
  /** It holds the token. */
  readonly address: string;
  readonly server: Deno.HttpServer;
}

export function serveDesk(out: string, onSave: () => void): Desk {
  const token = randomBytes(16).toString("hex");
  const classHash = hashOf(realPathOf(out));
  const app = new Hono()
    .use(secureHeaders({
      contentSecurityPolicy: { frameAncestors: ["'none'"] },
      strictTransportSecurity: false,
    }))
    .use(async (c, next) => {
      const host = `${HOSTNAME}:${server.addr.port}`;
      const isOurs = c.req.header("host") === host &&
        [undefined, `http://${host}`].includes(c.req.header("origin")) &&
        timingSafeEqual(hashOf(c.req.path.split("/")[1]), hashOf(token));
      c.header("Cache-Control", "no-store");
      return isOurs ? await next() : c.text("Open the address that review printed last.", 403);
    })
    .route(`/${token}`, routes(out, classHash.toString("hex", 0, 8), onSave))
    .onError((error, c) =>
      error instanceof Conflict
        ? c.json({ cause: error.message, now: error.now }, 409)
        : c.json({ cause: causeOf(error) || "it is too long" }, 422)
    );

  function listen(port: number): Deno.HttpServer<Deno.NetAddr> {
    try {
      return Deno.serve({ hostname: HOSTNAME, port, onListen() {} }, app.fetch);
    } catch (error) {
      if (port === 0) throw error;
      return listen(0);
    }
  }
  // The browser keeps unsaved edits by port, so a folder gets the same one again if it is free.
  const server = listen(FIRST_PORT + classHash.readUInt16BE() % PORTS);
  return { address: `http://${HOSTNAME}:${server.addr.port}/${token}/index.html`, server };
}
