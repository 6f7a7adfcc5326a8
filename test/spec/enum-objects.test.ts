import { expect, test } from "vitest";
import * as shipped from "../../src/spec/generated/enum-objects.js";
import * as declared from "../../src/spec/generated/enums.js";

test("the enums that the build exports are those that the types declare, in the same order", () => {
  const listed = (enums) => Object.fromEntries(Object.entries(enums).map(([name, it]) => [name, Object.entries(it)]));
  expect(listed(shipped)).toEqual(listed(declared));
});
