// A route says how a pointer or a handle is made from variables, so that it can be made again somewhere else. It is a
// small tree of nodes that stand nowhere: one flat access chain for a pointer, and for a handle the loads,
// `OpSampledImage`s and `OpImage`s above such chains. Routes of one shape differ only in their inputs, which are the
// indexes that can be passed around as numbers.
import { decorationValue } from "../../../ir/attributes.js";
import { constantValue } from "../../../ir/constants.js";
import { baseOf, isBufferClass, pointerOf, storageClassOf } from "../../../ir/facts/memory.js";
import { asPtrAccessChain, asSampledImage } from "../../../ir/generated/operands.js";
import type { NodeBuilder } from "../../../ir/node-builder.js";
import { IrOp, resolve, type Node } from "../../../ir/nodes.js";
import type { Program } from "../../../ir/program.js";
import { foldConstant } from "../../../ir/rewrite/fold-constants.js";
import { componentOf, isArrayType, isHandleType, pointeeOf, widthOf } from "../../../ir/types.js";
import { typeOf } from "../../../ir/values.js";
import { MAX_INDEXES } from "../../../limits.js";
import { isLogicalPointer } from "../../../passes/pointers/logical-addressing.js";
import { firstIndexOf, isAccessChain, isPointerChain } from "../../../spec/classes.js";
import { Decoration, Op, StorageClass } from "../../../spec/generated/enums.js";
import type { Translation } from "../../translation.js";

/** Whether WGSL has no values of this type that can be chosen, stored or freely passed. */
export const isReference = (type: Node | null): boolean =>
  type !== null && (isLogicalPointer(type) || isHandleType(type));

/** Whether a node makes a pointer or a handle from others, in a way that `trace` follows. */
export function isRouteStep(node: Node): boolean {
  const { op } = node;
  if (op === Op.Load) return isReference(node.type) && storageClassOf(pointerOf(node)) === StorageClass.UniformConstant;
  if (op === Op.CopyObject) return isReference(node.type);
  return (
    op === Op.SampledImage || op === Op.Image || ((isAccessChain(op) || isPointerChain(op)) && isReference(node.type))
  );
}

/** The type that each index of a pointer's route selects from; nothing if the indexes do not fit. */
function indexedTypes({ args }: Node): Node[] | undefined {
  const types: Node[] = [];
  let type = pointeeOf(typeOf(args[0]));
  for (const index of args.slice(1)) {
    if (!type) return undefined;
    types.push(type);
    type = componentOf(type, Number(constantValue(index)));
  }
  return type && types;
}

/** An index in the type of another, so that the two can be added or compared. */
export const indexAs = (b: NodeBuilder, index: Node, type: Node): Node =>
  widthOf(typeOf(index)) === widthOf(type) ? index : b.emit(Op.SConvert, type, [index]);

/** Moves a pointer's route on by whole elements, if it ends in an array or a vector whose stride is that of the pointer's type. */
function stepOver(b: NodeBuilder, route: Node, element: Node): Node | undefined {
  if (Number(constantValue(element)) === 0) return route;
  const list = indexedTypes(route)?.at(-1);
  const isInBuffer = isBufferClass(storageClassOf(route));
  // The components of a column need not be neighbours in a buffer.
  const isColumn = indexedTypes(route)?.at(-2)?.op === Op.TypeMatrix;
  if (!list || !(isArrayType(list) || (list.op === Op.TypeVector && !(isInBuffer && isColumn)))) return undefined;
  const stride = isArrayType(list) ? decorationValue(list, Decoration.ArrayStride) : widthOf(list) / 8;
  const step = decorationValue(typeOf(route), Decoration.ArrayStride);
  if (stride !== undefined && step !== undefined && stride !== step) return undefined;
  const last = route.args.at(-1)!;
  const addition = b.program.node(Op.IAdd, typeOf(last), [last, indexAs(b, element, typeOf(last))]);
  // A first index that stayed constant could be part of the shape, and a loop would then make new shapes without end.
  const sum = (route.argCount > 2 && foldConstant(addition, b.program)) || b.add(addition);
  return b.program.node(Op.AccessChain, route.type, [...route.args.slice(0, -1), sum]);
}

/**
 * The route of a pointer or a handle; nothing if it cannot be followed. `chosen` gives the routes of params of labels.
 * Any arithmetic that it takes goes to `b`. The route of a null pointer starts at that constant.
 */
export function trace(b: NodeBuilder, value: Node, chosen?: ReadonlyMap<Node, Node>, depth = 0): Node | undefined {
  const { program } = b;
  const node = resolve(value);
  const { op, type } = node;
  if (op === IrOp.Param) return chosen?.get(node);
  if (op === Op.Variable || op === Op.FunctionParameter || op === Op.ConstantNull)
    return isLogicalPointer(type) ? program.node(Op.AccessChain, type, [node]) : undefined;
  if (depth > MAX_INDEXES || !isRouteStep(node)) return undefined;
  let base = trace(b, baseOf(node), chosen, depth + 1);
  if (!base) return undefined;
  if (op === Op.CopyObject) return base;
  // An image that is combined and taken apart again is that image, so that a route cannot grow from call to call.
  if (op === Op.Image && base.op === Op.SampledImage) return asSampledImage(base).image;
  if (op === Op.Load || op === Op.Image) return program.node(op, type, [base]);
  if (op === Op.SampledImage) {
    const sampler = resolve(asSampledImage(node).sampler);
    const route = typeOf(sampler).op === Op.TypeSampler && trace(b, sampler, chosen, depth + 1);
    return route ? program.node(op, type, [base, route]) : undefined;
  }
  if (isPointerChain(op)) {
    base = program.node(base.op, typeOf(baseOf(node)), base.args);
    base = stepOver(b, base, asPtrAccessChain(node).element);
  }
  if (base?.op !== Op.AccessChain) return undefined;
  const route = program.node(Op.AccessChain, type, [...base.args, ...node.args.slice(firstIndexOf(op))]);
  return route.argCount <= MAX_INDEXES && indexedTypes(route) ? route : undefined;
}

/** For each index of a pointer's route: whether it is part of the shape, as a member or a fixed descriptor is. */
function shapingIndexes(route: Node): boolean[] {
  const [root, ...indexes] = route.args;
  const storageClass = storageClassOf(root);
  const isDescriptor = storageClass === StorageClass.UniformConstant || isBufferClass(storageClass);
  return (indexedTypes(route) ?? []).map(
    ({ op }, i) => op === Op.TypeStruct || (isDescriptor && i === 0 && constantValue(indexes[i]) !== undefined),
  );
}

/**
 * A key that routes of one shape share. Their inputs are added to `inputs`. `nameOf` tells the variables apart, and may
 * make them inputs too.
 */
export function shapeOf(route: Node, inputs: Node[], nameOf = (root: Node): string => `${root.index}`): string {
  if (route.op !== Op.AccessChain) return `${route.op}(${route.args.map((it) => shapeOf(it, inputs, nameOf)).join()})`;
  let key = nameOf(baseOf(route));
  shapingIndexes(route).forEach((isShaping, i) => {
    const index = route.arg(i + 1);
    if (!isShaping) inputs.push(index);
    key += isShaping ? `.${constantValue(index)}` : `[${typeOf(index).index}]`;
  });
  return key;
}

/** A route of the same shape. `inputFor` and `rootFor` are asked in the order in which `shapeOf` lists the inputs. */
export function withInputs(
  program: Program,
  route: Node,
  inputFor: (input: Node) => Node,
  rootFor = (root: Node): Node => root,
): Node {
  const { op, type, args } = route;
  if (op !== Op.AccessChain)
    return program.node(
      op,
      type,
      args.map((it) => withInputs(program, it, inputFor, rootFor)),
    );
  const root = rootFor(args[0]);
  return program.node(op, type, [
    root,
    ...shapingIndexes(route).map((isShaping, i) => (isShaping ? args[i + 1] : inputFor(args[i + 1]))),
  ]);
}

/** Emits the code of a route, in the place of `user`, and gives its pointer or handle. */
export function follow(b: NodeBuilder, route: Node, user: Node): Node {
  const { op, type, args } = route;
  if (op === Op.AccessChain && args.length === 1) return args[0];
  const node =
    op === Op.AccessChain
      ? b.accessChain(args[0], ...args.slice(1))
      : b.emit(
          op,
          type,
          args.map((it) => follow(b, it, user)),
        );
  node.wordOffset = user.wordOffset;
  return node;
}

/** Ends the translation at a pointer or a handle that cannot be followed, since later passes rely on following them all. */
export function refuseRoute(translation: Translation, node: Node): never {
  return translation.stop(
    node,
    "WGSL must know which variable each pointer, texture and sampler belongs to, and that of this one cannot be found",
    "use the variable by its name, or keep an index in place of the pointer",
  );
}
