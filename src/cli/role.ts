// A command starts itself again for help: on a thread for a batch, or in a process for a large input.

/** The variable of the environment that tells a helper what it is. Asking node:worker_threads would have to load it. */
export const ROLE_VARIABLE = "SPIRTS_INTERNAL_ROLE";

/** The role of a batch's threads. That of a process is the name of its work. */
export const THREAD = "thread";

/** Nothing in the command that the user started. */
export const ROLE = process.env[ROLE_VARIABLE];
