// Runs flat SPIR-V words over 32-bit integers and booleans. It shares no logic with the code that it judges.
import { GLSLstd450, Op, StorageClass } from "../../src/spec/generated/enums.js";

/** What `OpUndef` and fresh variables hold. It spreads through arithmetic, and must never decide or show anything. */
const POISON = Symbol("poison");

export interface Run {
  /** Each store to a buffer, as "path=value". */
  stores: string[];
  /** For each store, the constructs around it: S for a selection, L for a loop's body and C for its continuing. */
  nesting: string[];
  /** The label of each block that ran, in order. */
  blocks: number[];
  /** False if the budget ran out. */
  finished: boolean;
}

/** Every instruction, as its opcode followed by its operand words. */
export function instructionsOf(words: Uint32Array): number[][] {
  const all: number[][] = [];
  for (let at = 5; at < words.length; at += words[at] >>> 16) {
    all.push([words[at] & 0xffff, ...words.subarray(at + 1, at + (words[at] >>> 16))]);
  }
  return all;
}

const OPERATIONS = {
  [Op.IAdd]: (a, b) => (a + b) >>> 0,
  [Op.ISub]: (a, b) => (a - b) >>> 0,
  [Op.IMul]: (a, b) => Math.imul(a, b) >>> 0,
  [Op.UMod]: (a, b) => (b === 0 ? POISON : a % b),
  [Op.BitwiseAnd]: (a, b) => (a & b) >>> 0,
  [Op.BitwiseOr]: (a, b) => (a | b) >>> 0,
  [Op.BitwiseXor]: (a, b) => (a ^ b) >>> 0,
  [Op.ShiftLeftLogical]: (a, b) => (b > 31 ? POISON : (a << b) >>> 0),
  [Op.ShiftRightLogical]: (a, b) => (b > 31 ? POISON : a >>> b),
  [Op.IEqual]: (a, b) => a === b,
  [Op.INotEqual]: (a, b) => a !== b,
  [Op.ULessThan]: (a, b) => a < b,
  [Op.ULessThanEqual]: (a, b) => a <= b,
  [Op.UGreaterThan]: (a, b) => a > b,
  [Op.UGreaterThanEqual]: (a, b) => a >= b,
  [Op.LogicalAnd]: (a, b) => a && b,
  [Op.LogicalOr]: (a, b) => a || b,
  [Op.LogicalEqual]: (a, b) => a === b,
  [Op.LogicalNotEqual]: (a, b) => a !== b,
  [Op.LogicalNot]: (a) => !a,
  [Op.CopyObject]: (a) => a,
};

const CLAMPS = {
  [GLSLstd450.UClamp]: (x, low, high) => Math.min(Math.max(x, low), high),
  [GLSLstd450.SClamp]: (x, low, high) => Math.min(Math.max(x | 0, low | 0), high | 0) >>> 0,
};

interface Fn {
  params: number[];
  blocks: Map<number, number[][]>;
}

/** A variable's scalars, by their access path. Those never written hold `fill`. */
const variable = (storage: number, fill: unknown) => ({
  cells: new Map(),
  isBuffer: storage === StorageClass.StorageBuffer || storage === StorageClass.CrossWorkgroup,
  fill,
  path: "",
});

function sure(value, use: string) {
  if (value === POISON) throw new Error(`an undefined value is ${use}`);
  return value;
}

/** Runs the first entry point for at most `budget` blocks. Every word of every buffer starts as `input`. */
export function interpret(words: Uint32Array, input: number, budget = 1000): Run {
  const result: Run = { stores: [], nesting: [], blocks: [], finished: false };
  const globals = new Map();
  const booleans = new Set<number>();
  const functions = new Map<number, Fn>();
  let main = 0;
  let fn: Fn | undefined;
  let block: number[][] = [];
  for (const inst of instructionsOf(words)) {
    const [op, a, b, c, d] = inst;
    if (op === Op.EntryPoint) main ||= b;
    else if (op === Op.TypeBool) booleans.add(a);
    else if (op === Op.Function) functions.set(b, (fn = { params: [], blocks: new Map() }));
    else if (op === Op.FunctionParameter) fn!.params.push(b);
    else if (op === Op.Label) fn!.blocks.set(a, (block = []));
    else if (op === Op.Undef) globals.set(b, POISON);
    else if (fn) block.push(inst);
    else if (op === Op.Constant) globals.set(b, c);
    else if (op === Op.ConstantNull) globals.set(b, booleans.has(a) ? false : 0);
    else if (op === Op.ConstantTrue || op === Op.ConstantFalse) globals.set(b, op === Op.ConstantTrue);
    else if (op === Op.Variable) {
      const made = variable(c, d ? globals.get(d) : POISON);
      globals.set(b, made.isBuffer ? { ...made, fill: input } : made);
    }
  }

  // A generator per call keeps deep call chains off the stack.
  function* call({ params, blocks }: Fn, args: unknown[]) {
    const values = new Map(params.map((id, i) => [id, args[i]]));
    const get = (id: number) => {
      const value = values.get(id) ?? globals.get(id);
      if (value === undefined) throw new Error(`%${id} is used before it is set`);
      return value;
    };
    const open: { header: number; merge: number; continuing?: number; kind: string }[] = [];
    let from = 0;
    for (let [label] = blocks.keys(); ; budget--) {
      const code = blocks.get(label)!;
      const left = open.findIndex(({ merge }) => merge === label);
      if (left >= 0) open.length = left;
      const loop = open.findIndex(({ header, continuing }) => continuing && [header, continuing].includes(label));
      const loopMerge = code.find(([op]) => op === Op.LoopMerge);
      if (loop >= 0) {
        open.length = loop + 1;
        open[loop].kind = open[loop].header === label ? "L" : "C";
      }
      if (loopMerge && open.at(-1)?.header !== label)
        open.push({ header: label, merge: loopMerge[1], continuing: loopMerge[2], kind: "L" });
      const phis = code.filter(([op]) => op === Op.Phi);
      const chosen = phis.map((phi) => get(phi[phi.findIndex((id, i) => i > 3 && i % 2 === 0 && id === from) - 1]));
      phis.forEach((phi, i) => values.set(phi[2], chosen[i]));
      from = label;
      if (budget <= 0) yield null;
      result.blocks.push(label);
      for (const inst of code) {
        const [op, a, b, c, d, e] = inst;
        if (op in OPERATIONS) {
          const operands = inst.slice(3).map(get);
          values.set(b, operands.includes(POISON) ? POISON : OPERATIONS[op](...operands));
        } else if (op === Op.ExtInst && d in CLAMPS) {
          const operands = inst.slice(5).map(get);
          values.set(b, operands.includes(POISON) ? POISON : CLAMPS[d](...operands));
        } else if (op === Op.ArrayLength) {
          // A buffer here has a word at every index.
          values.set(b, 0x7fffffff);
        } else if (op === Op.Select) values.set(b, get(c) === POISON ? POISON : get(get(c) ? d : e));
        else if (op === Op.Variable) values.set(b, variable(c, d ? get(d) : POISON));
        else if (op === Op.AccessChain || op === Op.InBoundsAccessChain) {
          const [base, ...indices] = inst.slice(3).map(get);
          const isPoison = base === POISON || indices.includes(POISON);
          values.set(b, isPoison ? POISON : { ...base, path: `${base.path}/${indices.join("/")}` });
        } else if (op === Op.Load) {
          const { cells, path, fill } = sure(get(c), "loaded through");
          values.set(b, cells.get(path) ?? fill);
        } else if (op === Op.Store) {
          const { cells, path, isBuffer } = sure(get(a), "stored through");
          cells.set(path, get(b));
          if (!isBuffer) continue;
          result.stores.push(`${path}=${sure(get(b), "stored")}`);
          result.nesting.push(open.map(({ kind }) => kind).join(""));
        } else if (op === Op.FunctionCall) values.set(b, yield call(functions.get(c)!, inst.slice(4).map(get)));
        else if (op === Op.SelectionMerge) open.push({ header: from, merge: a, kind: "S" });
        else if (op === Op.Branch) label = a;
        else if (op === Op.BranchConditional) label = sure(get(a), "branched on") ? b : c;
        else if (op === Op.Switch) {
          const selector = sure(get(a), "branched on");
          const at = inst.findIndex((word, i) => i > 2 && i % 2 === 1 && word === selector);
          label = at < 0 ? b : inst[at + 1];
        } else if (op === Op.Return) return undefined;
        else if (op === Op.ReturnValue) return get(a);
        else if (![Op.Phi, Op.LoopMerge, Op.Line, Op.NoLine, Op.FunctionEnd].includes(op)) {
          throw new Error(`cannot run ${Op[op]} in block %${from}`);
        }
      }
    }
  }

  const stack = [call(functions.get(main)!, [])];
  for (let returned; stack.length > 0;) {
    const { done, value } = stack.at(-1)!.next(returned);
    if (value === null) return result;
    if (done) stack.pop();
    else stack.push(value);
    returned = value;
  }
  return { ...result, finished: true };
}
