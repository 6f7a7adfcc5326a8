// The GLSL.std.450 extended instruction set.
import { Capability, ExecutionModel, GLSLstd450, Op } from "../../../spec/generated/enums.js";
import { checkCapability, onlyInStages } from "../../checks/requirements.js";
import { extOps, FIRST_ARG, Pattern, rule, signature, type Check, type Rule, type Topic } from "../../notation/rule.js";
import { operandName } from "../../reporting/messages.js";

const SET = "GLSL.std.450";

const types = (names: string, result: string, operands: string[], then?: Check): Rule =>
  signature("glsl/operand-type", extOps(SET, names), result, operands, then);

/**
 * Picks a pattern by the module's extensions. `%` in the text stands for the widths: 32, or with the extension also 16.
 */
function widened(text: string, extension: string): (...args: Parameters<Check>) => Pattern {
  const [plain, wide] = ["32", "16/32"].map((widths) => new Pattern(text.replace("%", widths)));
  return (_, cx) => (cx.extensions.has(extension) ? wide : plain);
}

const checkSquare: Check = (inst, cx) => {
  const matrix = inst.typeOf(FIRST_ARG);
  if (matrix.count !== matrix.element.count)
    cx.report(inst, `${operandName(inst, FIRST_ARG)} must be a square matrix, but it is ${matrix}`);
};

function interpolation(): Rule {
  const value = widened("float%*", "SPV_AMD_gpu_shader_half_float");
  const offset = widened("float%x2", "SPV_AMD_gpu_shader_half_float");
  const input = new Pattern("ptr:Input ->R");
  const sample = new Pattern("int32");
  const inFragment = onlyInStages([ExecutionModel.Fragment]);
  const names = "InterpolateAtCentroid InterpolateAtSample InterpolateAtOffset";
  return rule("glsl/interpolation", extOps(SET, names), (inst, cx) => {
    checkCapability(inst, Capability.InterpolationFunction);
    inFragment(inst);
    if (!value(inst, cx).check(inst, -1)) return;
    // An HLSL front end passes the loaded value, and legalization turns that into the pointer.
    const interpolant = inst.def(FIRST_ARG);
    const isLoaded = cx.options.beforeHlslLegalization === true && interpolant.op === Op.Load;
    if (!(isLoaded && input.matches(interpolant.typeOf(0), inst))) input.check(inst, FIRST_ARG);
    const number: GLSLstd450 = inst.word(1);
    if (number === GLSLstd450.InterpolateAtSample) sample.check(inst, FIRST_ARG + 1);
    if (number === GLSLstd450.InterpolateAtOffset) offset(inst, cx).check(inst, FIRST_ARG + 1);
  });
}

export const glslRules: Topic = () => {
  const exponentPointer = widened("ptr ->int%* ->count=R", "SPV_AMD_gpu_shader_int16");
  const exponent = widened("int%* count=$0", "SPV_AMD_gpu_shader_int16");
  const likeX = new Pattern("$0");
  const checkPair: Check = (inst, cx) => {
    const { members } = inst.type;
    const second = inst.word(1) === GLSLstd450.ModfStruct ? likeX : exponent(inst, cx);
    if (members.length === 2 && members[0] === inst.typeOf(FIRST_ARG) && second.matches(members[1], inst)) return;
    const expected = `a struct of ${likeX.describe(inst)} and ${second.describe(inst)}`;
    cx.report(
      inst,
      `${operandName(inst, -1)} must be ${expected}, but it holds ${members.slice(0, 3).join(", ") || "nothing"}`,
    );
  };
  return [
    types(
      `Round RoundEven FAbs Trunc FSign Floor Ceil Fract Sqrt InverseSqrt FMin FMax FClamp FMix Step SmoothStep Fma
       Normalize FaceForward Reflect NMin NMax NClamp`,
      "float*",
      ["...R"],
    ),
    types(
      "Radians Degrees Sin Cos Tan Asin Acos Atan Sinh Cosh Tanh Asinh Acosh Atanh Exp Exp2 Log Log2 Atan2 Pow",
      "float16/32*",
      ["...R"],
    ),
    types("SAbs SSign UMin SMin UMax SMax UClamp SClamp FindILsb", "int*", ["...int* count=R width=R"]),
    types("FindUMsb FindSMsb", "int32*", ["int32* count=R"]),
    types("Determinant", "float", ["floatM scalar=R"], checkSquare),
    types("MatrixInverse", "floatM", ["R"], checkSquare),
    types("Modf", "float*", ["R", "ptr ->R"]),
    types("Frexp", "float*", ["R"], (inst, cx) => exponentPointer(inst, cx).check(inst, FIRST_ARG + 1)),
    types("ModfStruct FrexpStruct", "TypeStruct", ["float*"], checkPair),
    types("Ldexp", "float*", ["R", "int* count=R"]),
    types("PackSnorm4x8 PackUnorm4x8", "int32", ["float32x4"]),
    types("PackSnorm2x16 PackUnorm2x16 PackHalf2x16", "int32", ["float32x2"]),
    types("PackDouble2x32", "float64", ["int32x2"]),
    types("UnpackSnorm4x8 UnpackUnorm4x8", "float32x4", ["int32"]),
    types("UnpackSnorm2x16 UnpackUnorm2x16 UnpackHalf2x16", "float32x2", ["int32"]),
    types("UnpackDouble2x32", "int32x2", ["float64"]),
    types("Length Distance", "float", ["float* scalar=R", "float* scalar=R count=$0"]),
    types("Cross", "floatx3", ["R", "R"]),
    types("Refract", "float*", ["R", "R", "float"]),
    interpolation(),
    rule("glsl/reserved", extOps(SET, "IMix"), (inst, cx) => cx.report(inst, "IMix is reserved, and has no meaning")),
  ];
};
