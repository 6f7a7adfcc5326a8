// Gives variables, large values and constants their places.
import { decodeFloat, literalBits, signed, type Bits } from "../../analysis/evaluate-bits.js";
import { decorationValue } from "../../ir/attributes.js";
import { errorAt } from "../../ir/describe.js";
import { partCount } from "../../ir/facts/composite-indices.js";
import { isBufferClass } from "../../ir/facts/memory.js";
import { resolve, type Node } from "../../ir/nodes.js";
import { blockDecorationOf, isArrayType, isBlock, pointeeOf } from "../../ir/types.js";
import { typeOf, variableStorageClass } from "../../ir/values.js";
import { Decoration, Op, StorageClass, type BuiltIn } from "../../spec/generated/enums.js";
import { intOf, isFloat, Kind, widthOfKind } from "../kinds.js";
import { isDescriptorTable } from "../runtime/memories.js";
import { VIEWS, type Memory } from "../runtime/memory.js";
import { leavesOf, partAt, type Part } from "../shapes.js";
import { store } from "./access.js";
import { builtInCode } from "./built-ins.js";
import type { Generator } from "./generator.js";
import { assignSlot, CLEAN, literal, newSlot, scalar, zeroCode, type Scalar } from "./scalars.js";
import type { Cell, Operand, Place } from "./values.js";

const ALWAYS = { isOpen: true };

const placeIn = (
  g: Generator,
  memory: Memory | undefined,
  part: Part,
  storage: StorageClass,
  variable: Node | undefined,
): Place => ({
  ...part,
  storage,
  variable,
  memory: memory ? g.code.ref(memory) : "",
  frame: memory?.frame ?? 0,
  indices: [],
  poison: CLEAN,
});

/** Memory of the invocation's own, for a large value. */
export function temporary(g: Generator, type: Node): Place {
  const part = g.shapes.whole(type);
  return placeIn(
    g,
    g.machine.memories.allocate(g.node, part, StorageClass.Function),
    part,
    StorageClass.Function,
    g.node,
  );
}

/** The bits of a scalar constant. */
const bitsIn = ({ op, literals }: Node, kind: Kind): Bits =>
  op === Op.Constant ? literalBits(literals, 0, widthOfKind(kind)) : Number(op === Op.ConstantTrue);

/** Calls `action` for each scalar of a constant that is not null or undefined. */
function eachConstant(node: Node, part: Part, action: (offset: number, kind: Kind, bits: Bits) => void): void {
  if (node.op === Op.ConstantNull || node.op === Op.Undef) return;
  if (node.argCount === 0)
    return leavesOf(part).forEach(({ offset, kind }) => action(offset, kind, bitsIn(node, kind)));
  // A replicated composite has one arg for all its parts.
  for (let i = 0; i < partCount(part.type); i++)
    eachConstant(resolve(node.arg(i % node.argCount)), partAt(part, i), action);
}

function constantScalar(kind: Kind, bits: Bits): Scalar {
  if (kind === Kind.Bool) return scalar(kind, literal(bits !== 0));
  const whole = literal(signed(bits, widthOfKind(kind)));
  if (!isFloat(kind)) return scalar(kind, whole);
  const value = decodeFloat(bits, widthOfKind(kind));
  return Number.isNaN(value) ? scalar(kind, "NaN", CLEAN, whole) : scalar(kind, literal(value));
}

export function constantPlace(g: Generator, constant: Node, variable = constant): Place {
  const part = g.shapes.whole(typeOf(constant));
  const memory = g.machine.memories.constant(constant, part, (made) =>
    eachConstant(constant, part, (offset, kind, bits) => {
      const view = made[VIEWS[kind === Kind.Bool ? Kind.I32 : intOf(kind)]] as unknown as Bits[];
      view[offset / (widthOfKind(kind) / 8)] = bits;
    }),
  );
  return { ...placeIn(g, memory, part, StorageClass.Private, variable), isConstant: true };
}

/** For a constant or an `OpUndef`. The scalars are literals, and so serve anywhere. */
export function constantOperand(g: Generator, node: Node): Operand {
  const type = typeOf(node);
  if (g.shapes.isLarge(type)) return constantPlace(g, node);
  const part = g.shapes.whole(type);
  const poison =
    g.check && node.op === Op.Undef ? `${g.machine.sites.add({ node, storage: StorageClass.Function })}` : CLEAN;
  const scalars = new Map(leavesOf(part).map(({ offset, kind }) => [offset, scalar(kind, zeroCode(kind), poison)]));
  eachConstant(node, part, (offset, kind, bits) => scalars.set(offset, constantScalar(kind, bits)));
  return [...scalars.values()];
}

function inCells(g: Generator, part: Part, variable: Node, cellOf: (kind: Kind, index: number) => Cell): Place {
  const cells = new Map(leavesOf(part).map(({ offset, kind }, i) => [offset, cellOf(kind, i)]));
  return { ...placeIn(g, undefined, part, variableStorageClass(variable), variable), cells };
}

function newCell({ code, check }: Generator, kind: Kind): Cell {
  const slot = newSlot(code, kind, check);
  const clear = code.withhold(() => assignSlot(code, slot, scalar(kind, zeroCode(kind))));
  return { slot, isSet: check ? code.define(Kind.Bool, "false") : "", setIn: undefined, clear };
}

/** A variable that each invocation has for itself. It writes the code that sets it up. */
function ownVariable(g: Generator, variable: Node, part: Part): Place {
  const storage = variableStorageClass(variable);
  const isPlain = storage !== StorageClass.Output && g.plan.needsNoAddress(variable) && !g.shapes.isLarge(part.type);
  const constant = isPlain || storage === StorageClass.Output ? undefined : g.plan.constantIn(variable);
  if (constant) return constantPlace(g, constant, variable);
  const place = isPlain
    ? inCells(g, part, variable, (kind) => newCell(g, kind))
    : placeIn(g, g.machine.memories.allocate(variable, part, storage), part, storage, variable);
  const [initializer] = variable.args as (Node | undefined)[];
  if (initializer && initializer.op !== Op.Undef) {
    store(g, place, g.shapes.isLarge(part.type) ? g.operand(initializer) : g.scalars(initializer));
  } else if (!isPlain && g.check) g.code.effect(`${place.memory}.unset(l)`);
  return place;
}

/** A built-in that follows from the invocation's place is computed at each load, and any other input is the caller's. */
function input(g: Generator, variable: Node, part: Part): Place {
  const builtIn: BuiltIn | undefined = decorationValue(variable, Decoration.BuiltIn);
  const lanes = builtIn === undefined ? undefined : builtInCode(g, builtIn);
  const valueOf = (kind: Kind, i: number): Scalar => {
    // Only a Vulkan environment has the validator look at a built-in's type.
    if (i >= lanes!.length) throw errorAt(variable, "run/input", "a built-in has more components than its value");
    return scalar(kind, kind === Kind.I64 ? `BigInt(${lanes![i]})` : lanes![i]);
  };
  if (lanes && g.plan.needsNoAddress(variable))
    return inCells(g, part, variable, (kind, i) => ({ slot: valueOf(kind, i), isSet: "", setIn: ALWAYS }));
  const memory = g.machine.memories.allocate(variable, part, lanes ? StorageClass.Private : StorageClass.Input);
  const place = placeIn(g, memory, part, StorageClass.Input, variable);
  if (lanes)
    store(
      g,
      place,
      g.shapes.kindsOf(part.type).map((kind, i) => g.compute(kind, valueOf(kind, i).code, [])),
    );
  else if (g.machine.stage === "compute") g.refuse("this input of a compute shader");
  return place;
}

/** Call it where the variable's life starts. */
export function placeVariable(g: Generator, variable: Node): Place {
  const { machine, shapes } = g;
  const storage = variableStorageClass(variable);
  const type = pointeeOf(typeOf(variable))!;
  const isTable = isDescriptorTable(storage, type);
  const part = isTable && isBufferClass(storage) ? shapes.table(type) : shapes.whole(type);
  switch (storage) {
    case StorageClass.Input:
      return input(g, variable, part);
    case StorageClass.Workgroup:
      return placeIn(
        g,
        machine.memories.shared(variable, part, isBlock(type) && !isArrayType(type)),
        part,
        storage,
        variable,
      );
    case StorageClass.Function:
    case StorageClass.Private:
    case StorageClass.Output:
      return ownVariable(g, variable, part);
    default: {
      const place = placeIn(g, machine.memories.resource(variable, part), part, storage, variable);
      const isUniformBlock = storage === StorageClass.Uniform && blockDecorationOf(type) === Decoration.Block;
      if (isUniformBlock || storage === StorageClass.PushConstant) g.code.steady.add(place.memory);
      return { ...place, isTable };
    }
  }
}
