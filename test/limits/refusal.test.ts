import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { checkInstructionCount } from "../../src/binary/input.js";
import { assemble } from "../../src/index.js";
import * as limits from "../../src/limits.js";

test("input past a limit is refused within a heap of 512 MB", () => {
  const args = ["--max-old-space-size=512", "--import", "tsx", "test/limits/refusal.ts"];
  const lines = execFileSync(process.execPath, args, { encoding: "utf8" }).trim().split("\n");
  expect(lines).toHaveLength(29);
  for (const { name, limit, outcome } of lines.map((line) => JSON.parse(line)))
    expect(outcome, name).toMatch(new RegExp(`^binary/too-large: .* ${limit} `));
}, 120_000);

test("a limit on instructions takes that many, and names the first one past it", () => {
  const words = assemble("OpNop OpCapability Shader OpNop");
  expect(() => checkInstructionCount([words], 3, "this")).not.toThrow();
  expect(() => checkInstructionCount([words], 2, "this")).toThrow(expect.objectContaining({ wordOffset: 8 }));
  expect(() => checkInstructionCount([words, words], 5, "this")).toThrow(/more than 5 instructions/);
});

test("the manual gives each limit", () => {
  const page = readFileSync("docs/limits.md", "utf8");
  const { VALIDATOR_LIMITS, WGSL_LIMITS, RUN_LIMITS, ...others } = limits;
  for (const [name, value] of Object.entries({ ...others, ...VALIDATOR_LIMITS, ...WGSL_LIMITS, ...RUN_LIMITS })) {
    const text = /BYTES$|^variableBytes/.test(name) ? `${Math.round(value / 2 ** 20)} MiB` : value.toLocaleString("en");
    expect(page, name).toContain(text);
  }
});
