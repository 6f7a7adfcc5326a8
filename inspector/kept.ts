// What outlasts a reload. It lives in the history entry, which needs no permission, even on a page opened from disk.
import type { EnvName } from "../src/spec/env.js";

interface Choices {
  env?: EnvName;
  isDark?: boolean;
}

/** The user's own choices in the header. They are not undone by Back. */
export const choices: Choices = { ...(history.state as { choices?: Choices } | null)?.choices };

/** Tells the entries of this visit apart. */
export const currentEntry = (): string | undefined => (history.state as { entry?: string } | null)?.entry;

export function keep(more: Choices = {}, hash?: string): void {
  Object.assign(choices, more);
  history.replaceState({ choices, entry: currentEntry() ?? String(Math.random()) }, "", hash);
}

export const addEntry = (): void => history.pushState({ choices, entry: String(Math.random()) }, "");
