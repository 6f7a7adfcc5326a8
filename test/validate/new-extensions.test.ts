import { expect, test } from "vitest";
import { NEW_EXTENSION_CASES } from "../support/new-extensions.js";
import { codesIn } from "../support/validate.js";

test.each(NEW_EXTENSION_CASES)("%s in %s", (...[, env, text, code]) => {
  expect(codesIn(text, { env })).toEqual(code ? [code] : []);
});
