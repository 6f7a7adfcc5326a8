// Seeded shaders whose barriers or derivatives stand under every kind of control flow.
import { Builder } from "../../src/builder/index.js";
import { BuiltIn, MemorySemantics, Scope, StorageClass } from "../../src/index.js";
import { randomSource } from "./random-module.js";

const INVOCATIONS = 16;
/** The words at the start of the buffer that steer a kernel. One result for each invocation follows. */
const SETTINGS = 4;

export function barrierBuffer(seed: number): Uint32Array {
  const random = randomSource(~seed);
  return Uint32Array.from({ length: SETTINGS + INVOCATIONS }, () => random(4));
}

/**
 * A kernel in which invocations trade values through shared memory. All that have not returned from the entry point
 * reach each barrier together, but the conditions come from a writable buffer, and those between barriers differ.
 */
export function randomBarriers(seed: number): Uint32Array {
  const random = randomSource(seed);
  const b = new Builder({ env: "vulkan1.1" });
  const words = b.storageBuffer(b.struct([b.array(b.u32, SETTINGS + INVOCATIONS)]), { set: 0, binding: 0 });
  const word = (index) => b.accessChain(words, 0, index);
  const ring = b.variable(StorageClass.Workgroup, b.array(b.u32, INVOCATIONS));
  const copied = b.variable(StorageClass.Private, b.u32);
  const index = b.builtIn(BuiltIn.LocalInvocationIndex);
  const semantics = MemorySemantics.AcquireRelease | MemorySemantics.WorkgroupMemory;
  const barrier = () => b.controlBarrier(Scope.Workgroup, Scope.Workgroup, semantics);
  const mine = () => word(b.iAdd(b.load(index), SETTINGS));
  const stir = (value) => b.store(mine(), b.iAdd(b.iMul(b.load(mine()), 0x01000193), value));
  const setting = () => (random(4) ? b.load(word(random(SETTINGS))) : b.load(copied));
  const own = () => b.bitwiseAnd(b.shiftRightLogical(b.iMul(b.load(mine()), 0x9e3779b1), 20), 7);
  const agreed = () => b.uLessThan(setting(), 1 + random(3));
  const differing = () => b.uLessThan(own(), 1 + random(3));
  // Only odd invocations return early: lavapipe loses the work of the others if many neighbours all do.
  const isOdd = () => b.iEqual(b.bitwiseAnd(b.load(index), 1), 1);
  // One kernel in three has only conditions that all agree on.
  const kinds = seed % 3 ? 11 : 7;
  const callees = [];
  /** How many more constructs the function may have. The driver takes long over many barriers. */
  let budget = 0;

  function trade() {
    const slot = b.accessChain(ring, b.bitwiseAnd(b.iAdd(b.load(index), 1 + random(9)), INVOCATIONS - 1));
    b.store(b.accessChain(ring, b.load(index)), b.load(mine()));
    barrier();
    const value = b.load(slot);
    barrier();
    stir(value);
  }

  /** `exits` may be taken by all together. `leave` may be taken by some, if it is there. */
  function block(depth: number, exits, leave?) {
    for (let count = 1 + random(3); count > 0; count--) {
      const inner = () => block(depth + 1, exits, leave);
      const kind = random(depth < 3 && budget-- > 0 ? kinds : 2);
      if (kind === 0) trade();
      else if (kind === 1) stir(setting());
      else if (kind === 2) b.if(agreed(), inner, random(2) ? inner : undefined);
      else if (kind === 3) b.if(agreed(), exits[random(exits.length)]);
      else if (kind === 4) {
        b.for(0, setting(), (i, loop) => {
          block(depth + 1, [exits[0], loop.break, loop.continue], leave);
          if (kinds > 7 && random(2)) b.if(differing(), loop.continue);
          stir(i);
        });
      } else if (kind === 5) {
        const cases = [[0], [1, "default"], [2]].map((it) => ({ case: it, fallthrough: !random(3), body: inner }));
        b.switch(setting(), cases);
      } else if (kind === 6 && callees.length > 0) {
        const output = b.local(b.u32, 3);
        stir(b.functionCall(callees[random(callees.length)], setting(), output));
        stir(b.load(output));
      } else if (kind === 7) b.for(0, own(), (i) => stir(i));
      else if (kind === 8) b.if(differing(), () => b.if(b.uGreaterThan(setting(), 9), trade));
      else if (kind > 8 && leave) b.if(b.logicalAnd(differing(), isOdd()), leave);
    }
  }

  for (let count = random(3); count > 0; count--) {
    const body = (x, output) => {
      budget = 2;
      b.if(b.iEqual(x, 1), trade);
      block(1, [() => b.return(x)]);
      if (kinds > 7) b.if(differing(), () => b.return(own()));
      b.store(output, own());
      return b.load(mine());
    };
    callees.push(b.function(`f${count}`, b.u32, [b.u32, b.pointer(StorageClass.Function, b.u32)], body));
  }
  b.computeKernel("main", [INVOCATIONS, 1, 1], () => {
    b.store(copied, b.load(word(0)));
    stir(b.load(index));
    b.store(b.accessChain(ring, b.load(index)), b.load(mine()));
    barrier();
    const leave = () => b.return();
    budget = 8;
    block(0, [leave], leave);
    block(0, [leave], leave);
    trade();
  });
  return b.assemble();
}

/** A fragment shader with one derivative, whose control flow may or may not depend on an input by way of variables and calls. */
export function randomDerivative(seed: number): Uint32Array {
  const random = randomSource(seed);
  const pick = (list) => list[random(list.length)];
  const b = new Builder({ env: "vulkan1.1" });
  const pair = b.vector(b.f32, 2);
  const uniform = b.uniformBuffer(b.struct([b.f32]), { set: 0, binding: 0 });
  const input = b.input(b.f32, { location: 0 });
  const output = b.output(b.f32, { location: 0 });
  const callees = [];
  const isInCallee = random(3) === 0;
  let variables = [];
  let wantsDerivative = false;

  const place = () => {
    const variable = pick(variables);
    return variable.type.element === pair ? b.accessChain(variable, random(2)) : variable;
  };
  const value = () => b.load(random(3) ? place() : uniform.member(0));
  const condition = () => b.fOrdLessThan(value(), 1);
  const derive = () => {
    if (wantsDerivative) b.store(output, b.dPdx(value()));
    wantsDerivative = false;
  };
  function block(depth: number, exits) {
    for (let count = 1 + random(4); count > 0; count--) {
      const inner = () => block(depth + 1, exits);
      const kind = random(depth < 2 ? 8 : 4);
      if (kind < 2) b.store(place(), value());
      else if (kind === 2) b.if(condition(), pick(exits));
      else if (kind === 3 && depth > 0) derive();
      else if (kind === 4) b.if(condition(), inner, random(2) ? inner : undefined);
      else if (kind === 5) b.while(condition, (loop) => block(depth + 1, [exits[0], loop.break, loop.continue]));
      else if (callees.length > 0) b.store(place(), b.functionCall(pick(callees), value(), variables[0]));
    }
  }
  const body = (x, reference) => {
    variables = [reference, b.local(b.f32, x), b.local(b.f32, 0)];
    wantsDerivative = isInCallee;
    block(0, [() => b.return(value()), () => b.kill()]);
    derive();
    return value();
  };
  callees.push(b.function("f", b.f32, [b.f32, b.pointer(StorageClass.Function, b.f32)], body));
  b.fragmentShader("main", () => {
    variables = [b.local(b.f32, 0), b.local(b.f32, 0), b.local(pair), b.local(b.f32, b.load(input))];
    wantsDerivative = !isInCallee;
    block(0, [() => b.return(), () => b.kill()]);
    derive();
  });
  return b.assemble();
}
