// The printed IR before and after each exported pass. After a change, `vitest run -u` rewrites the files in snapshots/.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as ir from "../../src/entries/ir.js";
import { SNAPSHOT_INPUTS } from "../support/snapshot-inputs.js";

/** The arguments of the exports that are functions which make a pass. */
const ARGUMENTS = {
  legalizeControlFlow: [ir.WGSL_CONTROL_FLOW],
  minimizeExports: [["kept"]],
  scalarReplaceUpTo: [2],
  setSpecConstantDefaults: [{ 0: 8 }],
};

/** The passes that must run first, since no module has what these work on. */
const PREPARED_BY = { inferPointerUses: [ir.lowerPointers], liftPointers: [ir.lowerPointers] };

const source = new URL("../../src/", import.meta.url);

test("each exported pass has an input", () => {
  // Only its declared type tells that a function makes a pass.
  const code = readdirSync(source, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".ts"))
    .map((path) => readFileSync(new URL(path, source), "utf8"));
  const declaration =
    /^export (?:const|function) (\w+)(?: = )?(?:\([^{;]*?(?:\{\}[^{;]*?)*\))?: Pass(?:Step\[\])? [={]/gm;
  const declared = new Set([...code.join("\n").matchAll(declaration)].map(([, name]) => name));
  const exported = Object.entries(ir).filter(
    ([name, it]) => declared.has(name) || (typeof it === "object" && "run" in it),
  );
  // The presets are lists of the others.
  const names = exported.map(([name]) => name).filter((name) => name !== "pipelineFor");
  expect(Object.keys(SNAPSHOT_INPUTS).sort()).toEqual(names.sort());
});

test.each(Object.keys(SNAPSHOT_INPUTS))("%s", async (name) => {
  const program = ir.lower(SNAPSHOT_INPUTS[name]());
  new ir.PassManager(PREPARED_BY[name] ?? []).run(program);
  const before = ir.print(program);
  const steps = [typeof ir[name] === "function" ? ir[name](...(ARGUMENTS[name] ?? [])) : ir[name]].flat();
  new ir.PassManager(steps).run(program);
  ir.verify(program);
  const after = ir.print(program);
  expect(after).not.toBe(before);
  await expect(`// Before ${name}\n\n${before}\n// After ${name}\n\n${after}`).toMatchFileSnapshot(
    `snapshots/${name}.txt`,
  );
});
