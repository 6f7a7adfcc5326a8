// Keeps what has been worked out about the latest module, so that views and their choices share it.
import type { EnvName } from "../../src/spec/env.js";
import type { Diagnostic } from "../../src/validate/diagnostic.js";
import { validate } from "../../src/validate/validate.js";

let latest: Uint32Array = new Uint32Array();
const results = new Map<string, unknown>();

/** Each message brings its own copy of the words, so they are compared by value. */
function isLatest(words: Uint32Array): boolean {
  if (words.length !== latest.length) return false;
  for (let i = 0; i < words.length; i++) if (words[i] !== latest[i]) return false;
  return true;
}

/** What `make` gives for these words. `key` names it and all else that it depends on. The result must not be changed. */
export function remember<T>(words: Uint32Array, key: string, make: () => T): T {
  if (!isLatest(words)) {
    latest = words;
    results.clear();
  }
  if (!results.has(key)) results.set(key, make());
  return results.get(key) as T;
}

export const verdict = (words: Uint32Array, env: EnvName): Diagnostic[] =>
  remember(words, `verdict ${env}`, () => validate(words, { env }));
