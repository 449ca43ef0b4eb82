/** How long another program may take over one answer, unless `--timeout` says otherwise. */
export const USUAL_TIMEOUT_SECONDS = 10;
