// Programs that both the unit tests and the checks against spirv-val build.
import { Builder } from "../../src/builder/index.js";
import { ExecutionMode, ExecutionModel, LoopControl, SelectionControl, StorageClass } from "../../src/index.js";

/** A builder with a compute entry point that the raw methods declare. */
export function kernel(body, env = "vulkan1.1") {
  const b = new Builder({ env });
  const main = b.function("main", b.void, [], () => body(b));
  b.entryPoint(ExecutionModel.GLCompute, main, "main");
  b.executionMode(main, ExecutionMode.LocalSize, 1, 1, 1);
  return b;
}

/** Control flow of any shape, with exits and dead code wherever `choose` puts them. */
export function randomFlow(b, choose) {
  const cell = b.local(b.u32, 0);
  const test = () => b.uLessThan(b.load(cell), choose(9));
  const block = (depth, loop, inner, canExit) => {
    for (let n = choose(4); n > 0; n--) {
      const same = () => block(depth - 1, loop, inner, canExit);
      const looped = (it) => block(depth - 1, it, undefined, canExit);
      const kind = choose(depth > 0 ? 11 : 5);
      if (kind === 0) b.store(cell, b.name(b.iAdd(b.load(cell), 1), "next"));
      else if (kind === 1) loop?.break();
      else if (kind === 2) loop?.continue();
      else if (kind === 3) inner?.break();
      else if (kind === 4 && canExit) b.return();
      else if (kind === 5) b.if(test(), same);
      else if (kind === 6) b.if(test(), same, same);
      else if (kind === 7) b.for(0, 9, (_, it) => looped(it), { step: 1 + choose(2) });
      else if (kind === 8 && canExit) b.loop({ body: looped, continuing: () => block(depth - 1) });
      else if (kind === 9) b.while(test, looped);
      else if (kind === 10 && canExit) {
        const body = (it) => block(depth - 1, loop, it, canExit);
        const labels = [[1, 2], 3, 4].toSpliced(choose(4), 0, ...[[], ["default"], [[5, "default"]]][choose(3)]);
        b.switch(
          b.load(cell),
          labels.map((it) => ({ case: it, body, fallthrough: choose(2) === 0 })),
        );
      }
    }
  };
  block(4, undefined, undefined, true);
}

export const nested = (depth) =>
  kernel((b) => {
    const nest = (left) =>
      left > 0 && (left % 2 ? b.if(true, () => nest(left - 1)) : b.for(0, 2, () => nest(left - 1)));
    nest(depth);
  });

export function chooser(seed) {
  return (count) => ((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) >>> 12) % count;
}

export const programs = {
  "random control flow": () =>
    kernel((b) => {
      for (let seed = 0; seed < 400; seed++) b.function(`f${seed}`, b.void, [], () => randomFlow(b, chooser(seed)));
    }),

  "both arms returning": () =>
    kernel((b) => {
      const pick = b.function("pick", b.f32, [b.bool], (flag) =>
        b.if(
          flag,
          () => b.return(1),
          () => b.return(2),
        ),
      );
      b.functionCall(pick, true);
    }),

  // The time that spirv-val takes grows steeply with depth.
  "100 deep": () => nested(100),

  "a loop with a phi": () => {
    const b = kernel(() => {});
    const [n] = b.beginFunction("count", b.u32, [b.u32]).parameters;
    const [entry, header, body, merge] = [b.beginBlock(), b.newBlock(), b.newBlock(), b.newBlock()];
    b.branch(header);
    b.beginBlock(header);
    const next = b.forward(b.u32);
    const i = b.phi(b.u32, 0, entry, next, body);
    const more = b.uLessThan(i, n);
    b.loopMerge(merge, body, LoopControl.None);
    b.branchConditional(more, body, merge);
    b.beginBlock(body);
    b.withId(next).iAdd(i, 1);
    b.branch(header);
    b.beginBlock(merge);
    const [other, end] = [b.newBlock(), b.newBlock()];
    b.selectionMerge(end, SelectionControl.None);
    b.branchSwitch(i, end, [[7, other]]);
    b.beginBlock(other);
    b.return(0);
    b.beginBlock(end);
    b.return(i);
    b.endFunction();
    return b;
  },

  "inferred types": () =>
    kernel((b) => {
      const [vec2, vec3] = [b.vector(b.f32, 2), b.vector(b.f32, 3)];
      const [u, v] = [b.constant(vec2, [1, 2]), b.constant(vec3, 3)];
      const m = b.outerProduct(u, v);
      b.matrixTimesVector(m, v).as(vec2);
      b.vectorTimesMatrix(u, m).as(vec3);
      b.glsl.determinant(b.matrixTimesMatrix(m, b.transpose(m)));
      b.select(b.fOrdLessThan(v, 1), b.glsl.fClamp(v, 0, 1), 0);
      b.glsl.ldexp(b.vectorShuffle(u, v, 0, 4), 2);
      b.compositeInsert(b.dot(u, u), b.compositeConstruct(vec3, u, 1), 2);
      const n = b.convertFToS(b.i32, b.glsl.length(v));
      b.iAddCarry(b.shiftLeftLogical(b.bitcast(b.u32, b.iSub(1, n)), n), 1).member(1);
      const body = b.struct({ at: vec3, past: b.array(vec2, 2) }, { name: "Body" });
      const cell = b.variable(StorageClass.Function, body, { at: 0, past: [u, [3, 4]] });
      b.store(cell.member("past").at(n).at(1), b.load(cell).member("at").at(n));
      b.sConvert(b.i64, n);
    }),

  "a linked list in OpenCL": () => {
    const b = new Builder({ env: "opencl2.0" });
    const link = b.forwardPointer(StorageClass.CrossWorkgroup);
    b.completePointer(link, b.struct({ weight: b.f32, next: link }));
    const scale = b.importFunction("scale", b.f32, [b.f32, b.i32]);
    const second = b.function("second", b.f32, [link], (node) => {
      b.line("list.cl", 3, 1);
      return b.functionCall(scale, b.opencl.nativeSqrt(b.load(b.load(node.member("next")).member("weight"))), -1);
    });
    b.export(second);
    return b;
  },

  "a module carried on": () => {
    const b = new Builder({ from: programs["a loop with a phi"]().module() });
    const main = b.selectFunction("main");
    b.selectBlock(b.returnBlocks(main)[0], "start");
    b.local(b.u32, b.functionCall(b.lookup("count"), 5));
    b.endFunction();
    return b;
  },
};
