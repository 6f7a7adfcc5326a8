import { describe, expect, test } from "vitest";
import { Builder } from "../../src/builder/index.js";
import {
  assemble,
  BuiltIn,
  Capability,
  CooperativeMatrixUse,
  Decoration,
  Dim,
  disassemble,
  ExecutionModel,
  FPEncoding,
  GatherModes,
  LoopControl,
  MemoryModel,
  AddressingModel,
  MemorySemantics,
  Scope,
  StorageClass,
  validate,
} from "../../src/index.js";
import {
  built,
  copying,
  geometry,
  matrixType,
  MEMORY_MODEL_PROGRAMS,
  tessellationControl,
  writesPointSize,
} from "../support/memory-model-programs.js";
import { shader } from "../support/validate.js";

function validText(words, env = "vulkan1.3") {
  expect(validate(words, { env: env as never })).toEqual([]);
  return disassemble(words);
}

function accessesIn(text) {
  const found = [
    ...text.matchAll(
      /Op(Load|Store|CopyMemory|Image(?:Read|Write)|CooperativeMatrix\w+|Atomic\w+|ControlBarrier) (.*)/g,
    ),
  ];
  return found.map(([, op, rest]) => {
    const kept = /Atomic|Barrier/.test(op) ? rest.match(/%uint_\d+/g).join(" ") : /(?<= )[A-Z].*/.exec(rest)?.[0];
    return kept ? `${op} ${kept}` : op;
  });
}

describe("the Vulkan memory model", () => {
  for (const env of ["vulkan1.1", "vulkan1.3"]) {
    test.each(Object.entries(MEMORY_MODEL_PROGRAMS))(`%s in ${env}`, (_, [build, expected]) => {
      const text = validText(built(env, build), env);
      expect(text).toContain("OpMemoryModel Logical Vulkan");
      expect(accessesIn(text)).toEqual(expected);
    });
  }

  test("a copy says how each side shares, or becomes a load and a store", () => {
    const [read, write] = ["Visible", "Available"].map((it) => `MakePointer${it}|NonPrivatePointer`);
    expect(accessesIn(validText(built("vulkan1.3", copying)))).toEqual([
      `CopyMemory ${write} %uint_2 ${read} %uint_5`,
      `Load ${read} %uint_2`,
      "Store None",
    ]);
    expect(accessesIn(validText(built("vulkan1.1", copying), "vulkan1.1"))).toEqual([
      `Load ${read} %uint_5`,
      `Store ${write} %uint_2`,
      `Load ${read} %uint_2`,
      "Store None",
    ]);
  });

  test("the older model keeps its decorations, and assembling changes nothing", () => {
    const b = new Builder({ env: "vulkan1.3" });
    const data = b.storageBuffer(b.struct({ x: b.u32 }), { set: 0, binding: 0, coherent: true });
    b.computeKernel("main", [1], () => b.store(data.member("x"), b.load(b.shared(b.u32))));
    expect(validText(b.assemble())).toContain("Coherent");
    expect(accessesIn(validText(b.assemble()))).toEqual(["Load", "Store"]);
    matrixType(b);
    expect(validText(b.assemble())).not.toContain("Coherent");
    expect(b.assemble()).toEqual(b.assemble());
  });

  const sharing = shader({
    entry: 'OpEntryPoint GLCompute %main "main" %shared OpExecutionMode %main LocalSize 1 1 1',
    annotations: 'OpName %shared "shared"',
    globals: "%pointer = OpTypePointer Workgroup %u32  %shared = OpVariable %pointer Workgroup",
    body: "OpStore %shared %u1  %old = OpAtomicIAdd %u32 %shared %u1 %u0 %u1",
  });

  test("a module that is carried on is rewritten when new code brings the model", () => {
    const b = new Builder({ env: "vulkan1.3", from: assemble(sharing) });
    matrixType(b);
    expect(accessesIn(validText(b.assemble()))[0]).toBe("Store MakePointerAvailable|NonPrivatePointer %uint_2");
  });

  test("a module that has the model keeps its own accesses", () => {
    const text = sharing.replace(
      "OpMemoryModel Logical GLSL450",
      "OpCapability VulkanMemoryModel OpCapability VulkanMemoryModelDeviceScope OpMemoryModel Logical Vulkan",
    );
    const from = assemble(text);
    const b = new Builder({ env: "vulkan1.3", from });
    expect(b.assemble().subarray(5)).toEqual(from.subarray(5));
    b.computeKernel("other", [1], () => b.store(b.lookup("shared") as never, 1 as never));
    const stores = accessesIn(validText(b.assemble())).filter((it) => it.startsWith("Store"));
    expect(stores).toEqual(["Store", "Store MakePointerAvailable|NonPrivatePointer %uint_2"]);
  });

  test("sequential consistency becomes the strongest order that the model has", () => {
    const words = built("spv1.5", (b) =>
      b.computeKernel("main", [1], () => {
        const semantics = MemorySemantics.SequentiallyConsistent | MemorySemantics.WorkgroupMemory;
        b.atomicLoad(b.shared(b.u32), Scope.QueueFamily, semantics);
      }),
    );
    expect(accessesIn(validText(words, "spv1.5"))).toEqual(["AtomicLoad %uint_5 %uint_258"]);
  });

  test("what the model cannot say is refused", () => {
    const modf = (b) => {
      b.computeKernel("main", [1], () => void b.glsl.modf(b.f32, b.constant(b.f32, 1.5), b.shared(b.f32)));
      matrixType(b);
    };
    expect(() => built("vulkan1.3", modf)).toThrow(/ModfStruct/);
    const chosen = (b) => {
      b.memoryModel(AddressingModel.Logical, MemoryModel.GLSL450);
      matrixType(b);
    };
    expect(() => built("vulkan1.3", chosen)).toThrow(/needs the Vulkan memory model/);
  });
});

describe("what follows from the stage", () => {
  const textOf = (build) => validText(built("vulkan1.3", build));

  test("PointSize needs a capability only where geometry or tessellation touches it", () => {
    expect(textOf((b) => geometry(b, () => writesPointSize(b)))).toContain("GeometryPointSize");
    const apart = textOf((b) => {
      b.vertexShader("vertex", () => writesPointSize(b));
      geometry(b, () => undefined);
    });
    expect(apart).not.toContain("GeometryPointSize");
  });

  test.each([0, 1])("member %i of a block of built-ins, read in a function", (member) => {
    const text = textOf((b) => {
      const block = b.struct({ position: b.vector(b.f32, 4), size: b.f32 });
      b.decorate(block, Decoration.Block);
      b.memberDecorate(block, 0, Decoration.BuiltIn, BuiltIn.Position);
      b.memberDecorate(block, 1, Decoration.BuiltIn, BuiltIn.PointSize);
      const vertices = b.variable(StorageClass.Input, b.array(block, 32));
      const read = b.function("read", b.void, [], () => void b.load(vertices.at(0).member(member)));
      tessellationControl(b, () => void b.functionCall(read));
    });
    expect(text.includes("TessellationPointSize")).toBe(member === 1);
  });

  test("the barrier of a patch needs no newer model", () => {
    expect(textOf((b) => tessellationControl(b, () => b.workgroupBarrier()))).toContain("Logical GLSL450");
  });

  test("a layer that is declared outside its vertex shader", () => {
    const text = textOf((b) => {
      const layer = b.builtIn(BuiltIn.Layer);
      b.vertexShader("main", () => b.store(layer, 1));
    });
    expect(text).toContain("OpCapability ShaderLayer");
  });

  test("a built-in that regrouping changes is volatile, in either model", () => {
    const b = new Builder({ env: "vulkan1.3" });
    b.shader(ExecutionModel.RayGenerationKHR, "main", () => void b.load(b.builtIn(BuiltIn.SubgroupLocalInvocationId)));
    expect(validText(b.assemble())).toMatch(/OpDecorate \S+ Volatile/);
    b.capability(Capability.VulkanMemoryModel);
    expect(accessesIn(validText(b.assemble()))).toEqual(["Load Volatile"]);
  });
});

describe("capabilities that the grammar leaves open", () => {
  const { MatrixAKHR, MatrixAccumulatorKHR } = CooperativeMatrixUse;
  const gather = (mode) => (b) => {
    const image = b.load(b.combinedTexture(Dim.Dim2D, { set: 0, binding: 0 }));
    b.imageGatherQCOM(image, b.constant(b.vector(b.f32, 2), 0), 0, mode);
  };
  test.each([
    ["Float8CooperativeMatrixEXT", (b) => matrixType(b, b.typeFloat(8, FPEncoding.Float8E4M3EXT))],
    ["BFloat16CooperativeMatrixKHR", (b) => matrixType(b, b.typeFloat(16, FPEncoding.BFloat16KHR))],
    [
      "CooperativeMatrixConversionsEXT",
      (b) => b.convertUToF(matrixType(b, b.f32, MatrixAccumulatorKHR), b.undef(matrixType(b, b.u32, MatrixAKHR))),
    ],
    ["ImageGatherLinearQCOM", gather(GatherModes.Gather4x1QCOM)],
    ["ImageGatherExtendedModesQCOM", gather(GatherModes.GatherDQCOM)],
    [
      "MultipleWaitQueuesQCOM",
      (b) => {
        const [header, next, merge] = [b.newBlock(), b.newBlock(), b.newBlock()];
        b.branch(header);
        b.beginBlock(header);
        b.loopMerge(merge, next, LoopControl.MultipleWaitQueuesQCOM, 2);
        b.branch(merge);
        b.beginBlock(next);
        b.branch(header);
        b.beginBlock(merge);
      },
    ],
    [
      "Float4EXT",
      (b) =>
        b.fConvert(
          b.f32,
          b.bitcastExtractEXT(b.typeFloat(4, FPEncoding.Float4E2M1EXT), b.constant(b.u32, 7), b.constant(b.u32, 0)),
        ),
    ],
  ])("%s", (capability, body) => {
    const words = built("vulkan1.3", (b) => b.computeKernel("main", [32], () => void body(b)));
    expect(validText(words)).toContain(`OpCapability ${capability}`);
  });

  test("of two extensions for a capability, the module's own is enough", () => {
    const extensionsOf = (env, build) => disassemble(built(env, build)).match(/SPV_\w+/g);
    const reductions = (b) => b.capability(Capability.CooperativeMatrixReductionsNV);
    expect(extensionsOf("vulkan1.3", reductions)).toEqual(["SPV_EXT_cooperative_matrix_maintenance1"]);
    const chosen = (b) => [reductions(b), b.extension("SPV_NV_cooperative_matrix2")];
    expect(extensionsOf("vulkan1.3", chosen)).toEqual(["SPV_NV_cooperative_matrix2"]);
    expect(extensionsOf("opencl2.2", (b) => b.capability(Capability.SplitBarrierINTEL))).toEqual([
      "SPV_INTEL_split_barrier",
    ]);
  });
});
