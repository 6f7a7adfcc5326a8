import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { entries } from "../scripts/entries.js";
import { commentExamples, manualExamples } from "./support/doc-examples.js";

const scratch = mkdtempSync(join(tmpdir(), "spirts-docs-"));
afterAll(() => rmSync(scratch, { recursive: true }));

function run(place, code) {
  const path = join(scratch, `${place.replace(/\W/g, "-")}.ts`);
  writeFileSync(path, code);
  return import(path);
}

const imports = ['import assert from "node:assert/strict";'];
const taken = new Set();
for (const { specifier, source } of entries) {
  const names = Object.keys(await import(join(process.cwd(), source))).filter((name) => !taken.has(name));
  names.forEach((name) => taken.add(name));
  imports.push(`import { ${names.join(", ")} } from "${specifier}";`);
}

test("examples are found, and one that is wrong fails", async () => {
  expect(manualExamples()).not.toEqual([]);
  expect(commentExamples()).not.toEqual([]);
  await expect(run("wrong", `${imports.join("")} assert.equal(Op.Nop, 1);`)).rejects.toThrow(/strictly equal/);
});

for (const { place, code } of manualExamples()) test(place, () => run(place, code));
// The braces let an example declare a name that the package also exports.
for (const { place, code } of commentExamples()) test(place, () => run(place, `${imports.join("")}{${code}\n}`));
