// A logical pointer or a handle cannot pass through a phi. Where one leaves a region, its indices leave in its place,
// and it is made again after the label.
import { isConstant, isType, isVariable } from "../../spec/classes.js";
import { Op, StorageClass } from "../../spec/generated/enums.js";
import { isDeadRegion } from "../facts/incoming-jumps.js";
import { passedAt } from "../facts/jumps.js";
import { firstIndexOf, storageClassOf } from "../facts/memory.js";
import { asLoad } from "../generated/operands.js";
import { append, bodyOf, IrOp, resolve, type Label, type Node, type Region } from "../nodes.js";
import type { Program } from "../program.js";
import { setPassed } from "../rewrite/jumps.js";
import { isBufferAddressType, isHandleType, isPointerType, PhiSupport, phiSupportOf } from "../types.js";
import { typeOf } from "../values.js";

const isOpaque = (type: Node): boolean => isHandleType(type) || (isPointerType(type) && !isBufferAddressType(type));

const isVisibleEverywhere = ({ op }: Node): boolean =>
  isVariable(op) || isConstant(op) || isType(op) || op === Op.Undef || op === Op.FunctionParameter;

function canRepeat(node: Node): boolean {
  if (firstIndexOf(node.op) > 0) return true;
  switch (node.op) {
    case Op.UntypedImageTexelPointerEXT:
    case Op.BufferPointerEXT:
    case Op.RawAccessChainNV:
    case Op.ImageTexelPointer:
    case Op.CopyObject:
    case Op.SampledImage:
    case Op.Image:
    case Op.ConvertUToAccelerationStructureKHR:
      return true;
    case Op.Load:
      return storageClassOf(asLoad(node).pointer) === StorageClass.UniformConstant;
    default:
      return false;
  }
}

/** Whether a value may leave a region by one jump of several: it can pass through a phi, or be made again after it. */
export function canLeave({ dialect }: Program, value: Node): boolean {
  const parts = new Set([resolve(value)]);
  for (const part of parts) {
    // A param is judged by what it is given.
    if (isVisibleEverywhere(part) || part.op === IrOp.Param) continue;
    const type = typeOf(part);
    if (isOpaque(type) && canRepeat(part)) for (const arg of part.args) parts.add(resolve(arg));
    else if (phiSupportOf(type, dialect) >= PhiSupport.Tolerated) return false;
  }
  return true;
}

/** `incoming` must be fresh. */
export function rematerialize(program: Program, fn: Node): void {
  /** The node that each copy repeats. */
  const originals = new Map<Node, Node>();
  const originalOf = (node: Node): Node => originals.get(node) ?? node;

  /** Returns the copies to put after the label, in order. */
  function replaceParams({ params, incoming }: Label): Node[] {
    const copies: Node[] = [];
    const kept: number[] = [];
    // New params are appended as it goes, and looked at in their turn.
    for (let position = 0; position < params.length; position++) {
      const param = params[position];
      const values = isOpaque(typeOf(param)) ? incoming.map((jump) => passedAt(jump, position)) : [];
      const [value] = values;
      const isSingle = values.length > 0 && values.every((it) => originalOf(it) === originalOf(value));
      if (isSingle && isVisibleEverywhere(value)) {
        param.replacement = value;
      } else if (isSingle && canRepeat(value)) {
        const args = value.args.map(resolve).map((arg, i) => {
          if (isVisibleEverywhere(arg)) return arg;
          incoming.forEach((jump, j) => jump.addArg(values[j].arg(i)));
          return params[params.push(program.node(IrOp.Param, arg.type)) - 1];
        });
        const copy = (param.replacement = program.node(value.op, value.type, args, value.literals));
        copy.decorations = value.decorations;
        copy.loc = value.loc;
        originals.set(copy, originalOf(value));
        copies.push(copy);
      } else {
        kept.push(position);
      }
    }
    if (kept.length === params.length) return copies;
    for (const jump of incoming)
      setPassed(
        jump,
        kept.map((position) => passedAt(jump, position)),
      );
    kept.forEach((position, i) => (params[i] = params[position]));
    params.length = kept.length;
    return copies.reverse();
  }

  /** It drives its own walk, since copies go at the start of a region and after a merge, and dead code gets none. */
  function walk(region: Region, nodes: Node[]): void {
    for (const node of region.nodes) {
      nodes.push(node);
      const construct = node.control;
      if (!construct) continue;
      construct.regions.forEach((inner, i) => {
        const isLoopBody = node.op === IrOp.Loop && i === 0;
        if (!isDeadRegion(construct, i)) walk(inner, isLoopBody ? [] : replaceParams(inner.entry));
      });
      if (construct.merge.incoming.length === 0) {
        nodes = nodes.concat(region.nodes.slice(region.nodes.indexOf(node) + 1));
        break;
      }
      append(nodes, replaceParams(construct.merge));
    }
    region.nodes = nodes;
  }

  walk(bodyOf(fn), []);
}
