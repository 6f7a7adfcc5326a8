import { Builder } from "../../src/builder/index.js";
import {
  BuiltIn,
  Capability,
  CooperativeMatrixUse,
  Decoration,
  Dim,
  ExecutionMode,
  ExecutionModel,
  ImageFormat,
  ImageOperands,
  MemoryAccess,
  MemorySemantics,
  Scope,
  StorageClass,
} from "../../src/index.js";

const bound = (binding, more = {}) => ({ set: 0, binding, ...more });

const buffer = (b, binding, more = {}) => b.storageBuffer(b.struct({ x: b.u32, y: b.u32 }), bound(binding, more));

export const matrixType = (b, type = b.u32, use = CooperativeMatrixUse.MatrixAKHR) =>
  b.typeCooperativeMatrixKHR(type, Scope.Subgroup, ...[8, 8, use].map((it) => b.constant(b.u32, it)));

/** A kernel whose memory model is settled only after its body. */
const late = (body) => (b) => {
  b.computeKernel("main", [4], () => void body(b));
  b.capability(Capability.VulkanMemoryModel);
};

export function tessellationControl(b, body) {
  b.executionMode(b.shader(ExecutionModel.TessellationControl, "main", body), ExecutionMode.OutputVertices, 3);
}

export function geometry(b, body) {
  const main = b.shader(ExecutionModel.Geometry, "main", body);
  b.executionMode(main, ExecutionMode.InputPoints);
  b.executionMode(main, ExecutionMode.OutputPoints);
  b.executionMode(main, ExecutionMode.OutputVertices, 1);
}

const [SHARED_READ, SHARED_WRITE, READ, WRITE] = [2, 5].flatMap((scope) =>
  ["Visible", "Available"].map((it) => `MakePointer${it}|NonPrivatePointer %uint_${scope}`),
);

/** Each builds a module, and gives its accesses and barriers in order, with only the operands that say how they share. */
export const MEMORY_MODEL_PROGRAMS: Record<string, [build: (b) => void, expected: string[]]> = {
  "shared memory": [
    late((b) => {
      const shared = b.shared(b.array(b.u32, 4));
      b.store(shared.at(0), 1);
      b.workgroupBarrier();
      b.store(buffer(b, 0).member("x"), b.load(shared.at(1)));
    }),
    [`Store ${SHARED_WRITE}`, "ControlBarrier %uint_2 %uint_2 %uint_264", `Load ${SHARED_READ}`, "Store"],
  ],
  "a coherent buffer, and operands that are already there": [
    late((b) => {
      const data = buffer(b, 0, { coherent: true });
      b.store(data.member("y"), b.load(data.member("x"), MemoryAccess.Aligned, 4), MemoryAccess.Nontemporal);
    }),
    ["Load Aligned|MakePointerVisible|NonPrivatePointer 4 %uint_5", `Store Nontemporal|${WRITE}`],
  ],
  "a coherent member": [
    late((b) => {
      const data = buffer(b, 0);
      b.memberDecorate(data.type.element, 1, Decoration.Coherent);
      b.store(data.member("y"), b.load(data.member("x")));
      b.load(data);
    }),
    ["Load", `Store ${WRITE}`, `Load ${READ}`],
  ],
  "a volatile buffer and its atomics": [
    late((b) => {
      const data = buffer(b, 0);
      b.atomicIAdd(data.member("x"), Scope.Device, MemorySemantics.None, b.load(data.member("y")));
      b.decorate(data, Decoration.Volatile);
    }),
    [`Load Volatile|${READ}`, "AtomicIAdd %uint_1 %uint_32768"],
  ],
  "a pointer through a function": [
    late((b) => {
      const x = buffer(b, 0, { coherent: true }).member("x");
      const same = b.function("same", x.type, [x.type], (pointer) => {
        b.store(pointer, 1);
        return pointer;
      });
      b.load(b.functionCall(same, x));
    }),
    [`Load ${READ}`, `Store ${WRITE}`],
  ],
  images: [
    late((b) => {
      const [coherent, plain] = [true, false].map((it, i) =>
        b.load(b.storageImage(Dim.Dim1D, ImageFormat.R32ui, bound(i, { coherent: it }))),
      );
      const at = b.constant(b.i32, 0);
      b.imageWrite(plain, at, b.imageRead(coherent, at));
      b.imageWrite(coherent, at, b.imageRead(plain, at), ImageOperands.None);
    }),
    [
      "Load",
      "Load",
      "ImageRead MakeTexelVisible|NonPrivateTexel %uint_5",
      "ImageWrite",
      "ImageRead",
      "ImageWrite MakeTexelAvailable|NonPrivateTexel %uint_5",
    ],
  ],
  "cooperative matrices, which bring the model": [
    (b) =>
      b.computeKernel("main", [32], () => {
        const shared = b.shared(b.array(b.u32, 64));
        b.store(shared.at(0), 1);
        const [rows, stride] = [0, 8].map((it) => b.constant(b.u32, it));
        const matrix = b.cooperativeMatrixLoadKHR(matrixType(b), shared.at(0), rows, stride);
        b.cooperativeMatrixStoreKHR(buffer(b, 0, { coherent: true }).member("x"), matrix, rows, stride);
      }),
    [`Store ${SHARED_WRITE}`, `CooperativeMatrixLoadKHR ${SHARED_READ}`, `CooperativeMatrixStoreKHR ${WRITE}`],
  ],
  "an access that leaves it to the barrier": [
    late((b) => {
      b.store(b.shared(b.u32), 1, MemoryAccess.NonPrivatePointer);
      b.workgroupBarrier();
    }),
    ["Store NonPrivatePointer", `ControlBarrier %uint_2 %uint_2 %uint_${264 + 0x6000}`],
  ],
  "a scope that is given as a value": [
    late((b) => b.atomicLoad(buffer(b, 0).member("x"), b.constant(b.u32, Scope.Device), MemorySemantics.None)),
    ["AtomicLoad %uint_1 %uint_0"],
  ],
  "the barrier of a patch": [
    (b) => {
      tessellationControl(b, () => b.workgroupBarrier());
      b.capability(Capability.VulkanMemoryModel);
    },
    ["ControlBarrier %uint_2 %uint_2 %uint_4104"],
  ],
  "a barrier that a patch reaches, which brings the model": [
    (b) => {
      const wait = b.function("wait", b.void, [], () => b.workgroupBarrier());
      tessellationControl(b, () => void b.functionCall(wait));
    },
    [`ControlBarrier %uint_2 %uint_2 %uint_${4104 + 256}`],
  ],
};

export const copying = late((b) => {
  const shared = b.shared(b.u32);
  b.copyMemory(shared, buffer(b, 0, { coherent: true }).member("x"));
  b.copyMemory(b.variable(StorageClass.Private, b.u32), shared);
});

export function built(env, build) {
  const b = new Builder({ env });
  build(b);
  return b.assemble();
}

export const writesPointSize = (b) => b.store(b.builtIn(BuiltIn.PointSize), 1);
