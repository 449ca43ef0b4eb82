// Each of `mark`'s worker threads starts here, so that it loads the judge and nothing of a class.

import { serveJobs } from "../lib/judge/workers.ts";
import { assignmentFrom } from "./assignment.ts";

export const WORKER_URL: string = import.meta.url;

if (import.meta.main) serveJobs(assignmentFrom);
