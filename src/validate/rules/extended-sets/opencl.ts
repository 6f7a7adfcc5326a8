// The OpenCL.std extended instruction set.
import { AddressingModel, Op } from "../../../spec/generated/enums.js";
import { extOps, FIRST_ARG, Pattern, signature, type Check, type Rule, type Topic } from "../../notation/rule.js";
import { instructionName, operandName } from "../../reporting/messages.js";

const WRITABLE = "ptr:Generic/CrossWorkgroup/Workgroup/Function";
const READABLE = `${WRITABLE}/UniformConstant`;
const SIZES = "2/3/4/8/16";

const types = (names: string, result: string, operands: string[], then?: Check): Rule =>
  signature("opencl/operand-type", extOps("OpenCL.std", names), result, operands, then);

/** A scalar, or a vector of a size that OpenCL C has. */
const generic = (scalar: string, sizes = SIZES): string => `${scalar} | ${scalar}x${sizes}`;

const orUntyped = (pointer: string, pointee: string): string =>
  `${pointer} ${pointee} | TypeUntypedPointerKHR ${pointer}`;

/** A check that an operand is a `size_t`. */
function sizeAt(index: number): Check {
  const [narrow, wide] = [new Pattern("int32"), new Pattern("int64")];
  return (inst, cx) => {
    if (cx.addressingModel === AddressingModel.Physical32) narrow.check(inst, FIRST_ARG + index);
    else if (cx.addressingModel === AddressingModel.Physical64) wide.check(inst, FIRST_ARG + index);
    else cx.report(inst, `${instructionName(inst)} needs the Physical32 or Physical64 addressing model`);
  };
}

const checkHalves: Check = (inst, cx) => {
  const half = inst.typeOf(FIRST_ARG);
  if (2 * half.width !== inst.type.width)
    cx.report(inst, `${operandName(inst, FIRST_ARG)} must be half as wide as ${inst.type}, but it is ${half}`);
};

function printf(): Rule {
  const [constant, anywhere] = [new Pattern("ptr:UniformConstant"), new Pattern(READABLE)];
  return types("printf", "int32", [], (inst, cx) => {
    const isRelaxed = cx.extensions.has("SPV_EXT_relaxed_printf_string_address_space");
    const format = inst.typeOf(FIRST_ARG);
    if (!(isRelaxed ? anywhere : constant).check(inst, FIRST_ARG) || format.op !== Op.TypePointer) return;
    const char = format.element.op === Op.TypeArray ? format.element.element : format.element;
    if (char.op !== Op.TypeInt || char.width !== 8)
      cx.report(inst, `the format of printf must point at 8-bit integers, but it is ${format}`);
  });
}

export const openclRules: Topic = () => {
  const float = generic("float");
  const geometric = generic("float", "2/3/4");
  const intOut = orUntyped(WRITABLE, "->int32* ->count=R");
  const [halfIn, halfOut] = [READABLE, WRITABLE].map((pointer) => orUntyped(pointer, "->float16"));
  const [sizeFirst, sizeSecond] = [sizeAt(0), sizeAt(1)];
  const shuffled = "numx2/4/8/16";
  const mask = "intx count=R width=R";
  const checkLoad: Check = (inst, cx) => {
    sizeFirst(inst, cx);
    const n = inst.word(FIRST_ARG + 2);
    if (n !== inst.type.count) cx.report(inst, `${instructionName(inst)} loads ${n} components into ${inst.type}`);
  };
  return [
    types(
      `acos acosh acospi asin asinh asinpi atan atan2 atanh atanpi atan2pi cbrt ceil copysign cos cosh cospi erfc erf exp
       exp2 exp10 expm1 fabs fdim floor fma fmax fmin fmod hypot lgamma log log2 log10 log1p logb mad maxmag minmag
       nextafter pow powr remainder rint round rsqrt sin sinh sinpi sqrt tan tanh tanpi tgamma trunc
       fclamp degrees fmax_common fmin_common mix radians step smoothstep sign ` +
        "cos divide exp exp2 exp10 log log2 log10 powr recip rsqrt sin sqrt tan".replace(/\w+/g, "half_$& native_$&"),
      float,
      ["...R"],
    ),
    types("fract modf sincos", float, ["R", orUntyped(WRITABLE, "->R")]),
    types("frexp lgamma_r", float, ["R", intOut]),
    types("remquo", float, ["R", "R", intOut]),
    types("ilogb", generic("int32"), ["float* count=R"]),
    types("ldexp pown rootn", float, ["R", "int32* count=R"]),
    types("nan", float, ["int* count=R width=R"]),
    types(
      "clz ctz rotate popcount " +
        "abs abs_diff add_sat hadd rhadd clamp mad_hi mad_sat max min mul_hi sub_sat".replace(/\w+/g, "s_$& u_$&"),
      generic("int"),
      ["...R"],
    ),
    types("s_upsample u_upsample", generic("int16/32/64"), ["value count=R", "$0"], checkHalves),
    types("s_mad24 u_mad24 s_mul24 u_mul24", generic("int32"), ["...R"]),
    types("cross", "floatx3/4", ["R", "R"]),
    types("length fast_length distance fast_distance", "float", ["R | floatx2/3/4 scalar=R", "$0"]),
    types("normalize fast_normalize", geometric, ["R"]),
    types("bitselect", generic("num"), ["...R"]),
    types("select", generic("num"), ["R", "R", "int* count=R width=R"]),
    types("vloadn", `numx${SIZES}`, ["_", `${READABLE} ->R.scalar`], checkLoad),
    types("vstoren", "TypeVoid", [`numx${SIZES}`, "_", `${WRITABLE} ->$0.scalar`], sizeSecond),
    types("vload_half", "float", ["_", halfIn], sizeFirst),
    types("vload_halfn vloada_halfn", `floatx${SIZES}`, ["_", halfIn], checkLoad),
    types("vstore_half vstore_half_r", "TypeVoid", ["float32/64", "_", halfOut], sizeSecond),
    types(
      "vstore_halfn vstore_halfn_r vstorea_halfn vstorea_halfn_r",
      "TypeVoid",
      [`float32/64x${SIZES}`, "_", halfOut],
      sizeSecond,
    ),
    types("shuffle", shuffled, [`${shuffled} scalar=R`, mask]),
    types("shuffle2", shuffled, [`${shuffled} scalar=R`, "$0", mask]),
    types("prefetch", "TypeVoid", [`ptr:CrossWorkgroup ->num | ptr:CrossWorkgroup ->numx${SIZES}`], sizeSecond),
    printf(),
  ];
};
