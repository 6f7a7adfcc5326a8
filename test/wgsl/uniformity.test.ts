import { describe, expect, test } from "vitest";
import { Builder } from "../../src/builder/index.js";
import { BuiltIn, Decoration, MemorySemantics, Scope, StorageClass } from "../../src/index.js";
import { toWgsl } from "../../src/wgsl/index.js";
import { readCase } from "../support/cases.js";
import { refusalOf } from "../support/wgsl-inputs.js";

const { AcquireRelease, WorkgroupMemory, UniformMemory, ImageMemory } = MemorySemantics;

function compute(body) {
  const b = new Builder({ env: "vulkan1.1" });
  const buffer = b.storageBuffer(b.struct([b.u32, b.u32]), { set: 0, binding: 0 });
  const barrier = (scope = Scope.Workgroup) => b.controlBarrier(scope, scope, AcquireRelease | WorkgroupMemory);
  const fence = (scope = Scope.Device) => b.memoryBarrier(scope, AcquireRelease | UniformMemory | ImageMemory);
  const write = (value = b.constant(b.u32, 1)) => b.store(buffer.member(0), value);
  const isFirst = () => b.iEqual(b.load(b.builtIn(BuiltIn.LocalInvocationIndex)), 0);
  b.computeKernel("main", [64, 1, 1], () => void body({ b, buffer, barrier, fence, write, isFirst }));
  return b.assemble();
}

function fragment(body, helper?) {
  const b = new Builder({ env: "vulkan1.3" });
  const [input, output] = [b.input(b.f32, { location: 0 }), b.output(b.f32, { location: 0 })];
  const isLow = () => b.fOrdLessThan(b.load(input), 0);
  const parts = {
    b,
    isLow,
    output,
    kill: () => b.if(isLow(), () => b.kill()),
    derive: () => b.store(output, b.dPdx(b.load(input))),
    loop: () => b.while(isLow, () => b.store(output, 1)),
  };
  const fn = helper && b.function("helper", b.void, [], () => void helper(parts));
  b.fragmentShader("main", () => void body({ ...parts, call: () => b.functionCall(fn) }));
  return b.assemble();
}

const barriersOf = (body) => toWgsl(compute(body)).code.match(/\w+Barrier|workgroup_(uniform|any)(?=\(\w+:)/g) ?? [];

describe("barriers", () => {
  test("a memory barrier merges with the control barrier beside it, for the memory that the shader has", () => {
    expect(barriersOf(({ fence, barrier, write }) => [write(), fence(), barrier(), write(), barrier()])).toEqual([
      "workgroupBarrier",
      "storageBarrier",
      "workgroupBarrier",
    ]);
  });

  test("a lone memory barrier waits for nobody, and leaves its work to the control barriers", () => {
    expect(barriersOf(({ fence, write }) => [write(), fence()])).toEqual([]);
    expect(
      barriersOf(({ b, fence, barrier, write, isFirst }) => [b.if(isFirst(), () => [write(), fence()]), barrier()]),
    ).toEqual(["workgroupBarrier", "storageBarrier"]);
  });

  test("one that orders memory around an atomic flag is refused, unless it is the workgroup's own", () => {
    const signal = (order) =>
      compute((parts) => {
        const { b, buffer, write } = parts;
        b.decorate(buffer, Decoration.Coherent);
        write();
        order(parts);
        write(b.atomicIAdd(buffer.member(1), Scope.Device, 0, 1));
      });
    expect(refusalOf(signal(({ fence }) => fence())).message).toMatch(/no memory barrier that does not wait/);
    expect(refusalOf(signal(({ fence, barrier }) => [fence(), barrier()])).message).toMatch(/between workgroups/);
    expect(toWgsl(signal(({ fence, barrier }) => [fence(Scope.Workgroup), barrier()])).code).toMatch(/storageBarrier/);
  });

  test("a condition that WGSL can prove uniform stays as it is", () => {
    const body = ({ b, barrier }) =>
      b.if(b.iEqual(b.compositeExtract(b.load(b.builtIn(BuiltIn.WorkgroupId)), 0), 0), () => barrier());
    expect(barriersOf(body)).toEqual(["workgroupBarrier"]);
  });

  test("one that all agree on goes through workgroupUniformLoad", () => {
    expect(toWgsl(readCase("wgsl-barrier-uniformity.spvasm").words).code).toMatchSnapshot();
    const throughPrivate = ({ b, barrier }) => {
      const copy = b.variable(StorageClass.Private, b.u32);
      b.store(copy, 3);
      b.for(0, b.load(copy), () => barrier());
    };
    expect(barriersOf(throughPrivate).sort()).toEqual(["workgroupBarrier", "workgroup_uniform"]);
  });

  test("a loop under such a condition needs no vote of its own", () => {
    const words = compute(({ b, buffer, barrier, write }) =>
      b.if(b.iEqual(b.load(buffer.member(1)), 0), () => b.for(0, 4, () => [barrier(), write()])),
    );
    expect(toWgsl(words).code.match(/(if|while|;) !?workgroup_uniform\(/g)).toEqual(["if workgroup_uniform("]);
  });

  test("invocations that return early, or are of another subgroup, go through the barrier masked", () => {
    const early = compute(({ b, barrier, write, isFirst }) => [b.if(isFirst(), () => b.return()), barrier(), write()]);
    expect(toWgsl(early).code).toMatchSnapshot();
    const subgroup = compute(({ b, barrier, isFirst }) => b.if(isFirst(), () => barrier(Scope.Subgroup)));
    expect(toWgsl(subgroup).code).toMatch(/^ {2}workgroupBarrier\(\);$/m);
  });
});

describe("discards", () => {
  const codeOf = (body, helper?) => toWgsl(fragment(body, helper)).code;

  test("a kill carries on where no loop follows, and so needs no directive", () => {
    const code = codeOf(({ loop, kill, derive }) => [loop(), kill(), derive()]);
    expect(code).toMatch(/discard;\s*}/);
    expect(code).not.toMatch(/diagnostic/);
  });

  test("it returns where one does", () => {
    const code = codeOf(({ loop, kill, derive }) => [kill(), loop(), derive()]);
    expect(code).toMatch(/discard;\s*return/);
    expect(code).toMatch(/diagnostic\(off, derivative_uniformity\);/);
  });

  test("so do its callers, even from a loop's continuing code", () => {
    const helper = ({ kill }) => kill();
    const leaves = /helper\(\);\s*if discarded {\s*return/;
    expect(codeOf(({ call, loop }) => [loop(), call()], helper)).not.toMatch(/discarded/);
    expect(codeOf(({ call, loop }) => [call(), loop()], helper)).toMatch(leaves);
    const code = codeOf(({ b, call, isLow }) => b.loop({ while: isLow, body: () => {}, continuing: call }), helper);
    expect(code).toMatch(leaves);
    expect(code).toMatch(/discarded = true;\s*discard;/);
    expect(code).not.toMatch(/continuing/);
  });

  test("a shader can ask whether it was demoted, unless a derivative depends on the answer", () => {
    const asking = (then) =>
      fragment((parts) => {
        const { b, isLow } = parts;
        b.if(isLow(), () => b.demoteToHelperInvocation());
        b.if(b.isHelperInvocationEXT(b.bool), () => then(parts));
      });
    expect(toWgsl(asking(({ b, output }) => b.store(output, 1))).code).toMatch(
      /demoted = true;\s*discard;[^]*if demoted/,
    );
    expect(refusalOf(asking(({ derive }) => derive())).message).toMatch(/cannot tell a helper invocation/);
  });
});
