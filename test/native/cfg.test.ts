import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { cfgToDot } from "../../src/analysis/index.js";
import { assemble } from "../../src/index.js";

const cases = readdirSync("test/cases").filter((name) => /^(binary|ir)-(?!unknown).*\.spvasm$/.test(name));

test.each(["examples/square.spvasm", ...cases.map((name) => `test/cases/${name}`)])(
  "%s is drawn as spirv-cfg draws it",
  (path) => {
    const input = assemble(readFileSync(path));
    expect(cfgToDot(input)).toBe(execFileSync("spirv-cfg", ["-"], { input, encoding: "utf8" }));
  },
);
