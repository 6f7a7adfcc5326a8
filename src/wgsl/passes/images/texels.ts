// Fetches, reads, writes and queries: what needs no sampler.
import { constant, constantValue } from "../../../ir/constants.js";
import { Effect } from "../../../ir/facts/effects.js";
import { asImageFetch, asImageQuerySizeLod, asImageWrite } from "../../../ir/generated/operands.js";
import type { ImageOperandsView } from "../../../ir/generated/operands.js";
import type { Node } from "../../../ir/nodes.js";
import { laneCount } from "../../../ir/types.js";
import { typeOf } from "../../../ir/values.js";
import { Dim, Op } from "../../../spec/generated/enums.js";
import { builtIn, helper } from "../../intrinsics.js";
import { keyOf } from "../bindings/slots.js";
import type { Emitter } from "./emitter.js";
import type { Handles, Image } from "./handles.js";

const FETCH = /* @__PURE__ */ builtIn("textureLoad");
const READ = /* @__PURE__ */ builtIn("textureLoad", Effect.Reads | Effect.Guarded);
const STORE = /* @__PURE__ */ builtIn("textureStore", Effect.Writes | Effect.Guarded);
const DIMENSIONS = /* @__PURE__ */ builtIn("textureDimensions");
const LAYERS = /* @__PURE__ */ builtIn("textureNumLayers");
const LEVELS = /* @__PURE__ */ builtIn("textureNumLevels");
const SAMPLES = /* @__PURE__ */ builtIn("textureNumSamples");

/** Where a texel of a buffer lies in the texture that holds it row by row. */
const IN_ROWS = /* @__PURE__ */ helper("texel_in_rows", "i size", () => ["return vec2(i % size.x, i / size.x);"]);

const FACES = 6;

export function sizeOf(e: Emitter, { view }: Image, texture: Node, level?: Node): Node {
  const type = e.typeWith(e.program.intType(), view === "1d" ? 1 : view === "3d" ? 3 : 2);
  return e.call(DIMENSIONS, type, level && constantValue(level) !== 0 ? [texture, e.widened(level)] : [texture]);
}

/** Vulkan reads a depth as (depth, 0, 0, 1). */
export function fromDepth(e: Emitter, depth: Node): Node {
  return laneCount(typeOf(e.original)) === 1 ? depth : e.join(depth, e.float(0), e.float(0), e.float(1));
}

/** The texture, the coordinates and any layer. */
function addressOf(e: Emitter, image: Image, texture: Node, coordinate: Node, operands?: ImageOperandsView): Node[] {
  const { type, view } = image;
  const all = e.widened(coordinate);
  // The third coordinate of a cube is its face, which counts on through its layers.
  const axes = type.dim === Dim.Cube ? 2 : image.axes;
  let at = e.first(all, axes);
  const offset = operands?.constOffset ?? operands?.offset;
  if (offset) at = e.emit(Op.IAdd, typeOf(at), at, e.widened(offset));
  if (type.dim === Dim.Buffer) {
    const size = sizeOf(e, image, texture);
    at = e.call(IN_ROWS, typeOf(size), [e.cast(at, e.program.intType()), size]);
  } else if (axes === 1 && view !== "1d") {
    at = e.join(at, constant(e.program, typeOf(at), 0));
  }
  return view === "2d-array" ? [texture, at, e.lane(all, axes)] : [texture, at];
}

export function load(e: Emitter, handles: Handles, image: Image): Node {
  const { coordinate, imageOperands } = asImageFetch(e.original);
  const { format, scalar, isDepth } = image;
  const args = addressOf(e, image, handles.texture(image, "reads"), coordinate, imageOperands);
  const last = imageOperands?.sample ?? imageOperands?.lod;
  if (!format) args.push(last ? e.widened(last) : e.constants(e.program.intType(32, true), [0]));
  else if (last) return refuseLevel(e);
  if (isDepth) return e.asResult(fromDepth(e, e.call(FETCH, scalar, args)));
  const canChange = format && handles.written.has(keyOf(image.slot));
  return e.asResult(e.call(canChange ? READ : FETCH, e.typeWith(scalar, 4), args));
}

export function store(e: Emitter, handles: Handles, image: Image): Node {
  const { coordinate, texel, imageOperands } = asImageWrite(e.original);
  if (!image.format || imageOperands?.lod) return refuseLevel(e);
  const args = addressOf(e, image, handles.texture(image, "writes"), coordinate, imageOperands);
  const value = e.cast(texel, image.scalar);
  // The texel has at least as many lanes as the format, so the others are never stored.
  const padding = [0, 0, 0].slice(laneCount(typeOf(value)) - 1).map((zero) => e.constants(image.scalar, [zero]));
  return e.call(STORE, null, [...args, e.join(value, ...padding)]);
}

const refuseLevel = (e: Emitter): Node =>
  e.refuse("a storage texture of WebGPU has one level and one sample", "bind each level as a storage image");

export function query(e: Emitter, handles: Handles, image: Image): Node {
  const { original, program } = e;
  const { type, format, view } = image;
  const uint = program.intType();
  const texture = handles.texture(image);
  if (original.op === Op.ImageQuerySamples) return e.asResult(e.call(SAMPLES, uint, [texture]));
  if (original.op === Op.ImageQueryLevels)
    return e.asResult(format ? program.uint(1) : e.call(LEVELS, uint, [texture]));

  const hasLevel = original.op === Op.ImageQuerySizeLod && !format;
  let size = sizeOf(e, image, texture, hasLevel ? asImageQuerySizeLod(original).levelOfDetail : undefined);
  if (type.dim === Dim.Buffer) size = e.emit(Op.IMul, uint, e.lane(size, 0), e.lane(size, 1));
  else size = e.first(size, image.axes);
  if (!type.arrayed) return e.asResult(size);
  const layers = e.call(LAYERS, uint, [texture]);
  const countsFaces = type.dim === Dim.Cube && view === "2d-array";
  return e.asResult(e.join(size, countsFaces ? e.emit(Op.UDiv, uint, layers, program.uint(FACES)) : layers));
}
