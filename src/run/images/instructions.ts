// The code of image instructions. It hands their operands to a `Lookup` or a `TexelAccess`, and follows their poison.
import { asImageRead, asImageWrite, type ImageOperandsView } from "../../ir/generated/operands.js";
import type { Node } from "../../ir/nodes.js";
import { componentOf, pointeeOf, scalarTypeOf, viewOf } from "../../ir/types.js";
import { typeOf } from "../../ir/values.js";
import { once } from "../../once.js";
import { Dim, Op, StorageClass } from "../../spec/generated/enums.js";
import { load } from "../codegen/access.js";
import type { Generator, Handler, Handlers } from "../codegen/generator.js";
import { asIndex } from "../codegen/pointers.js";
import { CLEAN, either, resized, rounded, scalar, unsigned, whole, wrapped, type Scalar } from "../codegen/scalars.js";
import { derivatives } from "../instructions/quads.js";
import { isFloat, Kind, widthOfKind } from "../kinds.js";
import { imageShapeOf, imageViewOf, type ImageShape } from "./image.js";
import { dependsOnLod, Lookup, Slot } from "./lookup.js";
import { TexelAccess } from "./texel-access.js";

type Options = Partial<ImageOperandsView>;

const ZERO = /* @__PURE__ */ scalar(Kind.I32, "0");

/** `fixed` is how many operands come before them. */
const optionsOf = (node: Node, fixed: 2 | 3): Options =>
  (fixed === 2 ? asImageRead(node) : asImageWrite(node)).imageOperands ?? {};

const scalarsOf = (g: Generator, node: Node | undefined): readonly Scalar[] => (node ? g.scalars(node) : []);

const intsOf = (g: Generator, node: Node | undefined): Scalar[] => scalarsOf(g, node).map((it) => asIndex(g, it));

/** An image, and for a combined one its sampler. One that was never set has no harmless value to stand for it. */
function handlesOf(g: Generator, handles: readonly Scalar[]): readonly Scalar[] {
  const isMissing = handles.map(({ code }) => `${code}==null`).join("||");
  g.requireDefined(g.poisonOf(handles), "the choice of an image or a sampler");
  g.code.effect(`if(${isMissing})${g.rt}.forbidden(${g.site({ reason: "an image or a sampler was never set" })},l)`);
  return handles;
}

/** Whether an instruction takes the texels of an image of this type as signed ints. It checks that the format agrees. */
function checkSign(g: Generator, image: Scalar, type: Node, { signExtend, zeroExtend }: Options): boolean {
  const view = viewOf(imageViewOf(type).sampledType);
  if (view.kind !== "int") return false;
  const isSigned = signExtend === true || (view.isSigned && zeroExtend !== true);
  g.code.effect(`${image.code}.requireSign(${isSigned})`);
  return isSigned;
}

/** The result of an instruction, from an array of channels. */
function resultFrom(g: Generator, node: Node, channels: string, poison: string): Scalar[] {
  const { code, shapes } = g;
  const isSparse = typeOf(node).op === Op.TypeStruct;
  const texel = shapes.kindsOf(isSparse ? componentOf(typeOf(node), 1)! : typeOf(node)).map((kind, i) => {
    const channel = `${channels}[${i}]`;
    let value = isFloat(kind) ? rounded(code, kind, channel) : wrapped(kind, channel);
    // The one channel of 64 bits comes as two words, and the others are those that a format lacks.
    if (kind === Kind.I64)
      value = i === 1 ? "0n" : `BigInt(${i > 0 ? channel : `${channels}[1]|0)<<32n|BigInt(${channel}>>>0`})`;
    return scalar(kind, code.define(kind, value), poison);
  });
  // Every texel is resident, so the code that tells of it says nothing.
  return isSparse ? [scalar(g.kindOf(node), whole(g.kindOf(node), 0)), ...texel] : texel;
}

function fill(g: Generator, array: string, values: readonly Scalar[], start = 0): void {
  if (values.length > 0) g.code.effect(values.map(({ code }, i) => `${array}[${start + i}]=${code}`).join(";"));
}

/** What sets the instructions with a sampler apart. */
interface Form {
  readonly action?: "gather" | "queryLod";
  readonly isImplicit?: boolean;
  readonly compares?: boolean;
  readonly isProjective?: boolean;
}

const lookUp =
  ({ action, isImplicit = false, compares = false, isProjective }: Form): Handler =>
  (g, node) => {
    const { code } = g;
    const type = typeOf(node.arg(0));
    const shape = imageShapeOf(type);
    const options = action === "queryLod" ? {} : optionsOf(node, compares || action === "gather" ? 3 : 2);
    if (action !== "queryLod" && g.shapes.kindsOf(typeOf(node)).at(-1) === Kind.I64)
      return g.refuse("samples of 64-bit ints");
    if (action === "gather" && (options.bias ?? options.lod)) return g.refuse("gathers with a level or a bias");

    const given = g.scalars(node.arg(1));
    const count = shape.isCube ? 3 : shape.axes;
    const last = given[count];
    const project = (it: Scalar): Scalar =>
      isProjective ? g.compute(Kind.F32, `Math.fround(${it.code}/${last.code})`, [it, last]) : it;
    const point = given.slice(0, count).map(project);
    const [dx, dy] = isImplicit ? derivatives(g, point, false) : [0, 1].map((i) => scalarsOf(g, options.grad?.[i]));
    const layer = shape.isArrayed && action !== "queryLod" ? [last] : [];
    const reference = compares ? [project(g.scalar(node.arg(2)))] : [];
    const [lod, minLod] = [scalarsOf(g, options.lod ?? options.bias), scalarsOf(g, options.minLod)];
    const ownOffsets = options.constOffsets ?? options.offsets;
    const offsets = intsOf(g, ownOffsets ?? options.constOffset ?? options.offset);
    const channel = action === "gather" && !compares ? asIndex(g, g.scalar(node.arg(2))) : ZERO;
    const [image, sampler] = handlesOf(g, g.scalars(node.arg(0)));
    if (action !== "queryLod") checkSign(g, image, type, options);

    const lookup = code.ref(new Lookup(g.machine, g.site(), shape, dx.length > 0, compares));
    for (const [field, values] of Object.entries({ point, dx, dy, offsets })) fill(g, `${lookup}_${field}`, values);
    fill(g, `${lookup}_operands`, layer, Slot.Layer);
    fill(g, `${lookup}_operands`, reference, Slot.Reference);
    fill(g, `${lookup}_operands`, lod, Slot.Lod);
    fill(g, `${lookup}_operands`, minLod, Slot.MinLod);
    const handles = `${image.code},${sampler.code}`;
    const rest = action === "gather" ? `,l,${channel.code},${ownOffsets !== undefined}` : action ? "" : ",l";
    code.effect(`${lookup}.${action ?? "sample"}(${handles}${rest})`);

    // With one level and one filter it does not matter that a neighbour is missing, and many shaders count on that.
    const ofLod = g.poisonOf([...dx, ...dy, ...lod, ...minLod]);
    const ofLevel =
      ofLod === CLEAN ? CLEAN : code.define(Kind.I32, `${ofLod}&&${code.ref(dependsOnLod)}(${handles})?${ofLod}:0`);
    const poison = either(code, [g.poisonOf([...point, ...layer, ...reference, ...offsets, channel]), ofLevel]);
    const result = resultFrom(g, node, `${lookup}_result`, poison);
    return action === "queryLod" ? [result[0], { ...result[1], poison: either(code, [poison, ofLod]) }] : result;
  };

/** The x, y and z of a texel. The layer is always z, which for a cube counts faces. */
function texelOf(g: Generator, shape: ImageShape, coordinate: Node, { constOffset, offset }: Options): Scalar[] {
  const { axes, isCube, isArrayed, dim } = shape;
  const [given, shift] = [intsOf(g, coordinate), intsOf(g, constOffset ?? offset)];
  if (dim === Dim.SubpassData)
    ["(l&1)", "(l>>1)"].forEach(
      (own, axis) => (shift[axis] = g.compute(Kind.I32, `${g.code.ref(g.machine.pixel)}[${axis}]+${own}|0`, [])),
    );
  return [0, 1, 2].map((axis) => {
    if (axis >= axes) return axis === 2 && (isCube || isArrayed) ? (given.at(axes) ?? ZERO) : ZERO;
    const [at, by] = [given[axis], shift.at(axis)];
    return by ? g.compute(Kind.I32, `${at.code}+${by.code}|0`, [at, by]) : at;
  });
}

/** Gives the name of the instruction's `TexelAccess`, and the poison of the place. */
function locate(g: Generator, node: Node, image: Scalar, type: Node, options: Options): [string, string] {
  const shape = imageShapeOf(type);
  if (shape.dim > Dim.SubpassData) g.refuse("tile images");
  const [level, sample] = [options.lod, options.sample].map((it) => intsOf(g, it).at(0) ?? ZERO);
  const place = [...texelOf(g, shape, node.arg(1), options), level, sample];
  const access = g.code.ref(new TexelAccess(g.machine, g.site(), g.check));
  g.code.effect(`${access}.locate(${image.code},${place.map(({ code }) => code).join()})`);
  return [access, g.poisonOf(place)];
}

const loadTexel: Handler = (g, node) => {
  const [type, options] = [typeOf(node.arg(0)), optionsOf(node, 2)];
  const [image] = handlesOf(g, g.scalars(node.arg(0)));
  checkSign(g, image, type, options);
  const [access, poison] = locate(g, node, image, type, options);
  g.code.effect(`${access}.load(${image.code},l,${poison})`);
  return resultFrom(g, node, `${access}_color`, poison);
};

const storeTexel: Handler = (g, node) =>
  g.unlessHelper(() => {
    const { code } = g;
    const [type, options] = [typeOf(node.arg(0)), optionsOf(node, 3)];
    const [image] = handlesOf(g, g.scalars(node.arg(0)));
    const isSigned = checkSign(g, image, type, options);
    const [access, poison] = locate(g, node, image, type, options);
    g.requireDefined(poison, "the coordinates of a store");
    let channels = g.scalars(node.arg(2)).slice(0, 4);
    if (channels[0].kind === Kind.I64) {
      const [wide] = channels;
      channels = [wide.code, `${wide.code}>>32n`].map((it) =>
        g.compute(Kind.I32, resized(it, Kind.I64, Kind.I32), [wide]),
      );
    }
    // Compilers fill the channels that a format lacks with anything.
    const poisons = channels.map((it, i) =>
      it.poison === CLEAN ? CLEAN : code.define(Kind.I32, `${image.code}.format.channels>${i}?${it.poison}:0`),
    );
    g.requireDefined(either(code, poisons), "an image");
    const values = channels.map((it) => (isFloat(it.kind) || isSigned ? it : { ...it, code: unsigned(it) }));
    fill(g, `${access}_color`, values);
    code.effect(`${access}.store(${image.code},l)`);
  });

/** The formats whose texels are values of this type. */
function formatsFor(g: Generator, type: Node): string[] {
  const kinds = g.shapes.kindsOf(type);
  const stem = `${"rgba".slice(0, kinds.length)}${widthOfKind(kinds[0])}`;
  return scalarTypeOf(type).op === Op.TypeFloat ? [`${stem}float`] : [`${stem}uint`, `${stem}sint`];
}

const texelPointer: Handler = (g, node) => {
  const { code } = g;
  const variable = g.place(node.arg(0));
  const [image] = handlesOf(g, load(g, variable));
  const [access, poison] = locate(g, node, image, variable.type, { sample: node.arg(2) });
  const type = pointeeOf(typeOf(node))!;
  code.effect(`${access}.requireFormat(${image.code},${code.ref(formatsFor(g, type))})`);
  return {
    ...g.shapes.whole(type),
    storage: StorageClass.Image,
    variable: undefined,
    memory: code.define(Kind.Ref, `${access}.memory`),
    frame: 0,
    indices: [{ value: g.compute(Kind.I32, `${access}.at`, []), stride: 1, length: Infinity }],
    poison,
  };
};

const querySize: Handler = (g, node) => {
  const { axes, isCube } = imageShapeOf(typeOf(node.arg(0)));
  const [{ code: image }] = handlesOf(g, g.scalars(node.arg(0)));
  const level = node.argCount > 1 ? asIndex(g, g.scalar(node.arg(1))) : ZERO;
  const hazard = [`${image}.sizeAt(${level.code},0)===0`, "the size of a level that the image does not have"] as const;
  const poison = level === ZERO ? CLEAN : g.poisonOf([level], hazard);
  return g.shapes.kindsOf(typeOf(node)).map((kind, axis) => {
    const size = `${image}.sizeAt(${level.code},${axis < axes ? axis : 2})${isCube && axis === 2 ? "/6" : ""}`;
    return scalar(kind, g.code.define(kind, resized(size, Kind.I32, kind)), poison);
  });
};

const queryCount =
  (field: string): Handler =>
  (g, node) => {
    const [image] = handlesOf(g, g.scalars(node.arg(0)));
    return [g.compute(g.kindOf(node), resized(`${image.code}.${field}`, Kind.I32, g.kindOf(node)), [])];
  };

const samplerForms = /* @__PURE__ */ once(() => {
  const forms: [Form, ...Op[]][] = [
    [{ isImplicit: true }, Op.ImageSampleImplicitLod, Op.ImageSparseSampleImplicitLod],
    [{}, Op.ImageSampleExplicitLod, Op.ImageSparseSampleExplicitLod],
    [{ isImplicit: true, compares: true }, Op.ImageSampleDrefImplicitLod, Op.ImageSparseSampleDrefImplicitLod],
    [{ compares: true }, Op.ImageSampleDrefExplicitLod, Op.ImageSparseSampleDrefExplicitLod],
    [{ isImplicit: true, isProjective: true }, Op.ImageSampleProjImplicitLod],
    [{ isProjective: true }, Op.ImageSampleProjExplicitLod],
    [{ isImplicit: true, compares: true, isProjective: true }, Op.ImageSampleProjDrefImplicitLod],
    [{ compares: true, isProjective: true }, Op.ImageSampleProjDrefExplicitLod],
    [{ action: "gather" }, Op.ImageGather, Op.ImageSparseGather],
    [{ action: "gather", compares: true }, Op.ImageDrefGather, Op.ImageSparseDrefGather],
    [{ action: "queryLod", isImplicit: true }, Op.ImageQueryLod],
  ];
  return new Map<number, Form>(forms.flatMap(([form, ...ops]) => ops.map((op) => [op, form] as const)));
});

export const takesDerivatives = (op: number): boolean => samplerForms().get(op)?.isImplicit === true;

export const imageHandlers = (): Handlers => ({
  ...Object.fromEntries(Array.from(samplerForms(), ([op, form]) => [op, lookUp(form)])),
  [Op.SampledImage]: (g, node) => [g.scalar(node.arg(0)), g.scalar(node.arg(1))],
  [Op.Image]: (g, node) => [g.scalar(node.arg(0))],
  [Op.ImageFetch]: loadTexel,
  [Op.ImageSparseFetch]: loadTexel,
  [Op.ImageRead]: loadTexel,
  [Op.ImageSparseRead]: loadTexel,
  [Op.ImageWrite]: storeTexel,
  [Op.ImageTexelPointer]: texelPointer,
  [Op.ImageQuerySize]: querySize,
  [Op.ImageQuerySizeLod]: querySize,
  [Op.ImageQueryLevels]: queryCount("levels.length"),
  [Op.ImageQuerySamples]: queryCount("samples"),
  [Op.ImageSparseTexelsResident]: (g, node) => [g.compute(Kind.Bool, "true", g.scalars(node.arg(0)))],
});
