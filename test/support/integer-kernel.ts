// Writes a kernel that applies instructions to integers from a buffer, and leaves each result as 64 bits in another.
import { assemble } from "../../src/index.js";

/** A type is named as `u8`, `i64`, `f16` or `bool`, and a vector of three as `u8x3`. */
export const vector = (scalar: string, lanes: number) => (lanes === 1 ? scalar : `${scalar}x${lanes}`);
export const scalarOf = (type: string) => type.split("x")[0];
export const lanesOf = (type: string) => Number(type.split("x")[1] ?? 1);
export const widthOf = (type: string) => Number(scalarOf(type).slice(1));

const SCALARS = ["u8", "i8", "u16", "i16", "u32", "i32", "u64", "i64", "f16", "f32", "bool"];

export interface Value {
  id: string;
  type: string;
}

export class IntegerKernel {
  readonly globals = new Set<string>();
  readonly code: string[] = [];
  /** How many numbers each invocation writes. */
  outputs = 0;
  private readonly locals: string[] = [];

  /** Each invocation has `inputs` numbers of 64 bits. */
  constructor(private readonly inputs: number) {}

  constant(type: string, value: number | bigint): Value {
    const id = `%${type}_${String(value).replace(/\W/g, "_")}`;
    const part = () => ` ${this.constant(scalarOf(type), value).id}`.repeat(lanesOf(type));
    this.globals.add(
      `${id} = ${lanesOf(type) > 1 ? `OpConstantComposite %${type}${part()}` : `OpConstant %${type} ${value}`}`,
    );
    return { id, type };
  }

  /** An `op` such as `glsl SAbs` is of GLSL.std.450. */
  emit(op: string, type: string, ...operands: (Value | string | number)[]): Value {
    const id = `%v${this.code.length}`;
    const start = op.startsWith("glsl") ? `OpExtInst %${type} %${op}` : `Op${op} %${type}`;
    this.code.push(`${id} = ${start} ${operands.map((it) => (typeof it === "object" ? it.id : it)).join(" ")}`);
    return { id, type };
  }

  /** Extends a value as its own type says, or cuts it short. */
  resize(value: Value, type: string): Value {
    if (value.type === type) return value;
    if (widthOf(value.type) === widthOf(type)) return this.emit("Bitcast", type, value);
    if (value.type[0] === "i") return this.emit("SConvert", type, value);
    return this.resize(this.emit("UConvert", `u${type.slice(1)}`, value), type);
  }

  /** The inputs from `first` on, one for each lane. */
  input(type: string, first: number): Value {
    const lanes = Array.from({ length: lanesOf(type) }, (_, i) =>
      this.emit("Load", "u64", this.place("%in", this.constant("u32", this.inputs), (first + i) % this.inputs)),
    );
    return this.resize(
      lanes.length > 1 ? this.emit("CompositeConstruct", vector("u64", lanes.length), ...lanes) : lanes[0],
      type,
    );
  }

  /** A new variable that holds `value`. */
  variable(value: Value): Value {
    const id = `%local${this.locals.length}`;
    this.globals.add(`%local_${value.type} = OpTypePointer Function %${value.type}`);
    this.locals.push(`${id} = OpVariable %local_${value.type} Function`);
    this.code.push(`OpStore ${id} ${value.id}`);
    return { id, type: `local_${value.type}` };
  }

  /** The same value, but nothing is known of where it came from. */
  stored(value: Value): Value {
    return this.emit("Load", value.type, this.variable(value));
  }

  /** Writes each lane: an integer extended as its type says, a bool as 0 or 1, and a float as its bits. */
  output(value: Value): void {
    const [scalar, lanes] = [scalarOf(value.type), lanesOf(value.type)];
    const wide = vector("u64", lanes);
    if (scalar === "bool") value = this.emit("Select", wide, value, this.constant(wide, 1), this.constant(wide, 0));
    if (scalar[0] === "f") value = this.emit("Bitcast", `u${value.type.slice(1)}`, value);
    value = this.resize(this.stored(value), wide);
    for (let i = 0; i < lanes; i++) {
      const lane = lanes > 1 ? this.emit("CompositeExtract", "u64", value, i) : value;
      this.code.push(`OpStore ${this.place("%out", "%outputs", this.outputs++).id} ${lane.id}`);
    }
  }

  assemble(): Uint32Array {
    const types = SCALARS.flatMap((it) => [
      `%${it} = ${it === "bool" ? "OpTypeBool" : it[0] === "f" ? `OpTypeFloat ${widthOf(it)}` : `OpTypeInt ${widthOf(it)} ${Number(it[0] === "i")}`}`,
      ...[2, 3, 4].map((lanes) => `%${it}x${lanes} = OpTypeVector %${it} ${lanes}`),
    ]);
    const capabilities =
      "Shader Int8 Int16 Int64 Float16 DotProduct DotProductInputAll DotProductInput4x8Bit DotProductInput4x8BitPacked";
    return assemble(
      `${capabilities.replace(/\w+/g, "OpCapability $&")}
      %glsl = OpExtInstImport "GLSL.std.450" OpMemoryModel Logical GLSL450
      OpEntryPoint GLCompute %main "main" %group %in %out OpExecutionMode %main LocalSize 1 1 1
      OpDecorate %group BuiltIn WorkgroupId OpDecorate %numbers ArrayStride 8
      OpDecorate %Block Block OpMemberDecorate %Block 0 Offset 0
      OpDecorate %in DescriptorSet 0 OpDecorate %in Binding 0 OpDecorate %out DescriptorSet 0 OpDecorate %out Binding 1
      ${types.join("\n")}
      %void = OpTypeVoid %signature = OpTypeFunction %void
      %numbers = OpTypeRuntimeArray %u64 %Block = OpTypeStruct %numbers
      %buffer = OpTypePointer StorageBuffer %Block %place = OpTypePointer StorageBuffer %u64
      %in = OpVariable %buffer StorageBuffer %out = OpVariable %buffer StorageBuffer
      %builtIn = OpTypePointer Input %u32x3 %group = OpVariable %builtIn Input
      %outputs = OpConstant %u32 ${this.outputs}
      ${[...this.globals].join("\n")}
      %main = OpFunction %void None %signature %entry = OpLabel
      ${this.locals.join("\n")}
      %groups = OpLoad %u32x3 %group %id = OpCompositeExtract %u32 %groups 0
      ${this.code.join("\n")}
      OpReturn OpFunctionEnd`,
      { env: "vulkan1.3" },
    );
  }

  private place(buffer: string, stride: Value | string, offset: number): Value {
    const index = this.emit("IAdd", "u32", this.emit("IMul", "u32", "%id", stride), this.constant("u32", offset));
    return this.emit("AccessChain", "place", buffer, this.constant("u32", 0), index);
  }
}
