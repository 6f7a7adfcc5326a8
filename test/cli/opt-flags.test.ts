import { expect, it } from "vitest";
import { parseFlags } from "../../src/cli/flags.js";
import { defaultsIn, refusedPasses } from "../../src/cli/opt-flags.js";
import { assemble, disassemble } from "../../src/index.js";
import { descriptors } from "../support/descriptor-samples.js";
import { shader } from "../support/validate.js";
import { bytesOf, done, sandbox } from "./sandbox.js";

/** Every long flag in tools/opt/opt.cpp and source/opt/optimizer.cpp of SPIRV-Tools, as of August 2026. */
const SPIRV_OPT_FLAGS = `O Os amd-ext-to-khr before-hlsl-legalization canonicalize-ids ccp cfg-cleanup code-sink
  combine-access-chains compact-ids convert-local-access-chains convert-relaxed-to-half
  convert-to-sampled-image convert-to-untyped copy-propagate-arrays
  descriptor-array-scalar-replacement descriptor-composite-scalar-replacement
  descriptor-scalar-replacement eliminate-dead-branches eliminate-dead-code-aggressive
  eliminate-dead-const eliminate-dead-functions eliminate-dead-input-components
  eliminate-dead-inserts eliminate-dead-members eliminate-dead-variables eliminate-insert-extract
  eliminate-local-multi-store eliminate-local-single-block eliminate-local-single-store
  fix-func-call-param fix-opextinst-opcodes fix-storage-class flatten-decorations
  fold-spec-const-op-composite freeze-spec-const graphics-robust-access help if-conversion
  inline-entry-points-exhaustive inline-entry-points-opaque interpolate-fixup legalize-hlsl
  legalize-multidim-array local-redundancy-elimination loop-fission loop-fusion
  loop-invariant-code-motion loop-peeling loop-peeling-threshold loop-unroll loop-unroll-partial
  loop-unswitch max-id-bound merge-blocks merge-return modify-maximal-reconvergence
  preserve-bindings preserve-interface preserve-spec-constants print-all private-to-local
  reduce-load-size redundancy-elimination relax-block-layout relax-float-ops relax-logical-pointer
  relax-struct-store remove-dont-inline remove-duplicates remove-unused-interface-variables
  replace-desc-array-access-using-var-index replace-invalid-opcode resolve-binding-conflicts
  scalar-block-layout scalar-replacement set-spec-const-default-value simplify-instructions
  skip-block-layout skip-validation split-combined-image-sampler spread-volatile-semantics
  ssa-rewrite strength-reduction strip-debug strip-nonsemantic strip-reflect struct-packing
  switch-descriptorset target-env time-report trim-capabilities unify-const upgrade-memory-model
  validate-after-all vector-dce version workaround-1209 workgroup-scalar-block-layout wrap-opkill`.split(/\s+/);

it("takes each flag of spirv-opt, or refuses it with the reason", () => {
  const { stdout } = sandbox().spirts("opt --help");
  const taken = new Set(stdout.match(/(?<=^ {2}(?:-\w,| {3}) --|Also written\s+--)[\w-]+/gm));
  expect(SPIRV_OPT_FLAGS.filter((name) => taken.has(name) === Object.hasOwn(refusedPasses, name))).toEqual([]);
});

it.each([
  ["--descriptor-scalar-replacement", "all.maps[1]"],
  ["--descriptor-composite-scalar-replacement", "all.maps"],
  ["--descriptor-array-scalar-replacement", "all"],
])("%s leaves %s", (flag, name) => {
  const { spirts, read } = sandbox({ "a.spv": bytesOf(descriptors({ type: "%Material", use: "%u0 %u1" })) });
  expect(spirts(`opt ${flag} a.spv -o b.spv`)).toEqual(done());
  expect(disassemble(read("b.spv")).match(/(?<=OpName \S+ ")all[^"]*/g)).toEqual([name]);
});

it("takes true and false for a switch", () => {
  const flags = { a: { help: "" }, b: { help: "", cancels: "a" }, text: { help: "", value: "TEXT" } };
  const parsed = (line) => parseFlags(flags, line.split(" "));
  expect(parsed("--a=true")).toEqual(parsed("--a"));
  expect(parsed("--a --b=false")).toEqual(parsed("--a"));
  expect(parsed("--a --text=false --a=false")).toEqual({
    values: { text: "false" },
    inputs: [],
    sequence: [["text", "false"]],
  });
  expect(() => parsed("--a=yes")).toThrow("true or false");
});

it("reads the ids of --set-spec-const-default-value in any base", () => {
  expect(defaultsIn("0x1F:1 0X2:0x3 010:4 9:5")).toEqual({ 31: "1", 2: "0x3", 8: "4", 9: "5" });
  for (const pair of ["0x:1", "0xg:1", "0x100000000:1", "-1:1", "1:"])
    expect(() => defaultsIn(pair)).toThrow("ID:VALUE");
});

const open = shader({ annotations: "OpDecorate %n SpecId 26", globals: "%n = OpSpecConstant %u32 4" });

it.each([
  "opt a.spv -o - --set-spec-const-default-value ID:9",
  "edit a.spv -o - --specialize ID=9",
  "reflect a.spv --specialize ID=9",
  "reflect a.spv a.spv --specialize ID=9",
  "wgsl a.spv --specialize ID=9",
])("takes a hexadecimal id in spirts %s", (line) => {
  const { spirts } = sandbox({ "a.spv": bytesOf(assemble(open)) });
  const [hex, decimal] = ["0x1a", "26"].map((id) => spirts(line.replace("ID", id)));
  expect(hex).toEqual({ ...decimal, status: 0 });
});
