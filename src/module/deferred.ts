// What `lift` gives is mostly just written out, and then making an object for each instruction would be wasted.
import { Module } from "./module.js";
import { parse } from "./parse.js";

let prototype: Module | undefined;

/** The words of each module whose fields nobody has touched yet. */
const WORDS = /* @__PURE__ */ Symbol("words");

type Deferred = Module & { [WORDS]?: Uint32Array };

/** Makes it the plain module that `parse` gives. */
function settle(module: Deferred): Module {
  const parsed = parse(module[WORDS]!);
  delete module[WORDS];
  return Object.assign(Object.setPrototypeOf(module, Module.prototype) as Module, parsed);
}

function makePrototype(): Module {
  const made = Object.create(Module.prototype) as Module;
  for (const field of Object.keys(new Module())) {
    Object.defineProperty(made, field, {
      get(this: Deferred) {
        return Reflect.get(settle(this), field) as unknown;
      },
      set(this: Deferred, value: unknown) {
        Reflect.set(settle(this), field, value);
      },
    });
  }
  return Object.assign(made, {
    assemble(this: Deferred) {
      return this[WORDS]!.slice();
    },
    toJSON(this: Deferred) {
      return settle(this);
    },
    [Symbol.for("nodejs.util.inspect.custom")](this: Deferred) {
      return settle(this);
    },
  });
}

/** Small modules share a buffer, since a new one costs a thirtieth of their trip. Callers only ever get copies. */
const SHARED_WORDS = 1 << 13;
let shared: Uint32Array = /* @__PURE__ */ new Uint32Array(0);
let used = 0;

/** Room for the words of a deferred module. */
export function roomFor(length: number): Uint32Array {
  if (length > SHARED_WORDS / 4) return new Uint32Array(length);
  if (used + length > shared.length) {
    shared = new Uint32Array(SHARED_WORDS);
    used = 0;
  }
  return shared.subarray(used, (used += length));
}

/** As `parse`, but put off until a field is first used. It takes the words for its own, and they must be readable. */
export function deferredModule(words: Uint32Array): Module {
  const module = Object.create((prototype ??= makePrototype())) as Deferred;
  module[WORDS] = words;
  return module;
}
