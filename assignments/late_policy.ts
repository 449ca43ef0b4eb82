import type { LatePolicy } from "../lib/judge/late_policy.ts";

/** The Bomber assignment's policy. It also serves each assignment that states none. */
export const USUAL_LATE_POLICY: LatePolicy = [12.5, 12.5, 25];
