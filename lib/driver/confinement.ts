// Keeps an untrusted program from the user's files.

export type { Confine, Sandbox as Confinement, SandboxView as View } from "./sandbox.ts";
