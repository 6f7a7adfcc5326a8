// The public front: signatures and their documentation. The work is done by the functions of each topic, on one state.
import { toWords } from "../binary/input.js";
import type { Module } from "../module/module.js";
import { parse } from "../module/parse.js";
import type { SpirVOp } from "../module/spirv-op.js";
import { isReturn } from "../spec/classes.js";
import type { TargetEnv } from "../spec/env.js";
import { ExecutionModel, Op, SelectionControl, StorageClass, type BuiltIn, type Dim } from "../spec/generated/enums.js";
import type { ImageFormat } from "../spec/generated/enums.js";
import * as flow from "./control-flow.js";
import type { ForOptions, Loop, LoopOptions, LoopParts, SwitchCase } from "./control-flow.js";
import * as declarations from "./declarations.js";
import type { ConstantOf } from "./declarations.js";
import { checkCallback, fault } from "./fault.js";
import * as functions from "./functions.js";
import type { Arguments, Body, FunctionOptions, InsertionPoint } from "./functions.js";
import type { GlslInstructions, Instructions, OpenClInstructions } from "./generated/instructions.js";
import { exported, imported, name as giveName, named, reserve, reserveNext, takeId, withId } from "./ids-and-names.js";
import type { Named } from "./ids-and-names.js";
import { instruction } from "./instructions/emit.js";
import { emitOp, extInst, installOpcodes, methodsOfSet, OpcodeMethods } from "./instructions/opcode-methods.js";
import { builtInVariable, type BuiltInOptions, type BuiltInType, type KnownBuiltIn } from "./shaders/built-ins.js";
import { computeKernel, entry, fragmentShader, varying, workgroupBarrier, type Main } from "./shaders/entry-points.js";
import type { Varying, WorkgroupSize } from "./shaders/entry-points.js";
import { blockOf, laidOut, layoutOf, withoutLayout, type LayoutChoice } from "./shaders/memory-layout.js";
import type { Placement } from "./shaders/memory-layout.js";
import { bind, imageType, sizedBlock, storageImageType, type Access, type AnyStruct } from "./shaders/resources.js";
import type { Binding, Bound, ImageOptions, Texel } from "./shaders/resources.js";
import { State, type BuilderOptions } from "./state.js";
import type { ArrayType, BoolType, FloatType, FunctionType, IntType, MatrixType, Members } from "./types.js";
import type { PointerType, RuntimeArrayType, SampledImageType, SamplerType, ScalarType, StructType } from "./types.js";
import type { Type, TypeOptions, Unchecked, VectorType, VoidType } from "./types.js";
import { Block, Value, type Fn, type Id, type In, type Pointer, type Ref, type ValuesOf } from "./values.js";
import { Adopted } from "./words/adopt.js";
import { assemble, instructionCount, wordsSoFar } from "./words/assemble.js";

/**
 * Writes a SPIR-V module from typed calls. It emits what it is told, and folds nothing. Besides its own methods, it has
 * one for each opcode, such as `iAdd` for `OpIAdd`.
 */
export class Builder extends OpcodeMethods {
  readonly env: TargetEnv;
  /** @internal */
  readonly state: State;
  private glslMethods: GlslInstructions | undefined = undefined;
  private openclMethods: OpenClInstructions | undefined = undefined;

  constructor(options: BuilderOptions = {}) {
    super();
    installOpcodes();
    const from = options.from === undefined ? undefined : toWords(options.from);
    this.state = new State(this, options, from);
    this.env = this.state.env;
    this.state.adopted = from && new Adopted(this.state, from);
  }

  get currentFunction(): Fn | undefined {
    return this.state.fn;
  }

  get currentBlock(): Block | undefined {
    return this.state.block;
  }

  /** The instructions of GLSL.std.450. */
  get glsl(): GlslInstructions {
    return (this.glslMethods ??= methodsOfSet(this, "GLSL.std.450") as GlslInstructions);
  }
  /** The instructions of OpenCL.std. */
  get opencl(): OpenClInstructions {
    return (this.openclMethods ??= methodsOfSet(this, "OpenCL.std") as OpenClInstructions);
  }

  // Types, constants and variables.

  get void(): VoidType {
    return declarations.scalar(this, 0, Op.TypeVoid) as VoidType;
  }
  get bool(): BoolType {
    return declarations.scalar(this, 1, Op.TypeBool) as BoolType;
  }
  get u8(): IntType<8, false> {
    return this.int(8, false);
  }
  get i8(): IntType<8, true> {
    return this.int(8, true);
  }
  get u16(): IntType<16, false> {
    return this.int(16, false);
  }
  get i16(): IntType<16, true> {
    return this.int(16, true);
  }
  get u32(): IntType<32, false> {
    return this.int(32, false);
  }
  get i32(): IntType<32, true> {
    return this.int(32, true);
  }
  get u64(): IntType<64, false> {
    return this.int(64, false);
  }
  get i64(): IntType<64, true> {
    return this.int(64, true);
  }
  get f16(): FloatType<16> {
    return this.float(16);
  }
  get f32(): FloatType<32> {
    return this.float(32);
  }
  get f64(): FloatType<64> {
    return this.float(64);
  }

  /** OpenCL's integers have no sign, so there a signed type is the unsigned one, and takes negative constants too. */
  int<W extends number, S extends boolean>(width: W, signed: S): IntType<W, S> {
    return declarations.int(this, width, signed) as IntType<W, S>;
  }

  float<W extends number>(width: W): FloatType<W> {
    return declarations.float(this, width) as FloatType<W>;
  }

  vector<E extends ScalarType, N extends number>(element: E, count: N): VectorType<E, N> {
    return declarations.vector(this, element, count) as VectorType<E, N>;
  }

  matrix<C extends VectorType<FloatType>, N extends number>(column: C, count: N): MatrixType<C, N> {
    return declarations.matrix(this, column, count) as MatrixType<C, N>;
  }

  /** `length` is a number, or a constant or specialization constant. */
  array<E extends Type>(element: E, length: number | Value<IntType>, { tag }: TypeOptions = {}): ArrayType<E> {
    return declarations.array(this, element, length, tag) as ArrayType<E>;
  }

  runtimeArray<E extends Type>(element: E, { tag }: TypeOptions = {}): RuntimeArrayType<E> {
    return instruction(this, Op.TypeRuntimeArray, [declarations.sized(this, element)], { tag }) as RuntimeArrayType<E>;
  }

  /**
   * A struct of named or numbered members. The same members, name and tag give the same type.
   * One that ends in a runtime array is written only if something uses or decorates it.
   * @example
   * const b = new Builder();
   * assert.equal(`${b.struct({ mass: b.f32 }, { name: "Body" })}`, "Body { mass: f32 }");
   */
  struct<const M extends Members>(members: M, options: TypeOptions = {}): StructType<M> {
    return declarations.struct(this, members, options) as StructType<M>;
  }

  pointer<T extends Type>(storage: StorageClass, pointee: T): PointerType<T> {
    return this.typePointer(storage, this.state.ownType(pointee)) as PointerType<T>;
  }

  functionType<R extends Type, const P extends readonly Type[]>(result: R, parameters: P): FunctionType<R, P> {
    return declarations.functionType(this, result, parameters) as FunctionType<R, P>;
  }

  /** A pointer type for a struct that points to itself. `completePointer` says what it points to. */
  forwardPointer(storage: StorageClass): PointerType<Unchecked> {
    return declarations.forwardPointer(this.state, storage) as PointerType;
  }

  completePointer<T extends Type>(pointer: PointerType, pointee: T): PointerType<T> {
    return declarations.completePointer(this.state, pointer, pointee) as PointerType<T>;
  }

  /**
   * The constant of this type and value. One number fills a whole vector.
   * A float is rounded to the nearest; a number outside the type's range is an error.
   * @example
   * const b = new Builder();
   * assert.equal(b.constant(b.u32, 7), b.constant(b.u32, 7n));
   * assert.throws(() => b.constant(b.u8, 256), /256 does not fit in u8/);
   */
  constant<T extends Type>(type: T, value: NoInfer<ConstantOf<T>>): Value<T> {
    return declarations.constant(this, this.state.ownType(type), value) as Value<T>;
  }

  /** A variable of the current function if `storage` is `Function`, and otherwise of the module. */
  variable<T extends Type>(storage: StorageClass, pointee: T, initial?: NoInfer<ConstantOf<T>>): Pointer<T> {
    return declarations.variable(this, storage, pointee, initial) as Pointer<T>;
  }

  // The raw level.

  /**
   * Emits an opcode with its literal operands. `args` are the result type, unless it is inferred, and the ids.
   * @example
   * const b = new Builder();
   * b.function("twice", b.u32, [b.u32], (x) => b.emit(SpirVOp.IAdd, x, x));
   * assert.match(b.module().disassemble(), /OpIAdd/);
   */
  emit(op: SpirVOp, ...args: (Ref | number | bigint | boolean)[]): Unchecked {
    return emitOp(this, op, args);
  }

  /** An instruction of any extended set, which is imported on first use. */
  extInst<T extends Type>(type: T, set: string, number: number, ...operands: (Ref | number)[]): Value<T> {
    return extInst(this, type, set, number, operands) as Value<T>;
  }

  extInstImport(name: string): Id {
    return instruction(this, Op.ExtInstImport, [name]) as Id;
  }

  /** Reserves an id for `withId`. */
  id(): number {
    return reserveNext(this.state);
  }

  /** A value that can be used before `withId` defines it, as a phi at the top of a loop has to. */
  forward<T extends Type>(type: T): Value<T> {
    const { scope } = this.state.inFunction();
    this.state.ownType(type);
    return new Value(this.id(), type, scope);
  }

  /** The instruction methods, but giving their result this id: a reserved one, a forward value's, or any unused. */
  withId(target: number | Value): Instructions & Pick<this, "emit"> {
    return withId(this, target) as this;
  }

  /** A function that can be called now and defined later. One that never gets a body is only declared. */
  declareFunction<R extends Type, const P extends readonly Type[]>(
    name: string,
    result: R,
    parameters: P,
    options: FunctionOptions = {},
  ): Fn<R, P> {
    if (options.id !== undefined) reserve(this.state, options.id);
    return functions.declare(this, name, this.functionType(result, parameters), options) as Fn<R, P>;
  }

  /** Declares a function and selects it. It has no block yet. */
  beginFunction<R extends Type, const P extends readonly Type[]>(
    name: string,
    result: R,
    parameters: P,
    options?: FunctionOptions,
  ): Fn<R, P> {
    if (this.state.fn) throw fault("open-function", `${this.state.fn.described} has not ended`);
    return this.selectFunction(this.declareFunction(name, result, parameters, options)) as Fn<R, P>;
  }

  /** Leaves the selected function, each of whose blocks must have ended. */
  endFunction(): void {
    functions.end(this.state);
  }

  /** Selects a function, also by its name or index, and none of its blocks. */
  selectFunction(which: Fn<Unchecked, Unchecked> | string | number): Fn {
    return functions.select(this.state, which);
  }

  /** A block that branches can name before `beginBlock` places it. Its `id` may be a reserved one, or any unused. */
  newBlock(id?: number): Block {
    return new Block(this.state, takeId(this.state, id));
  }

  /** Adds a block to the end of the function and selects it. */
  beginBlock(block = this.newBlock()): Block {
    return functions.beginBlock(this.state, block);
  }

  /** Selects a block of the selected function, also by its index, and where in it new instructions go. */
  selectBlock(which: Block | number, at: InsertionPoint = "end"): Block {
    return functions.selectBlock(this.state, which, at);
  }

  /** Removes the instruction before the insertion point, and returns its words. Its result must not be used again. */
  pop(): Uint32Array {
    return functions.pop(this.state);
  }

  /** The blocks that end in `OpReturn` or `OpReturnValue`. */
  returnBlocks(fn: Fn<Unchecked, Unchecked> = this.state.inFunction()): Block[] {
    return this.state.own(fn).blocks.filter(({ terminator }) => terminator !== undefined && isReturn(terminator));
  }

  /** `OpSwitch`, without a merge. */
  branchSwitch(
    selector: Value<IntType>,
    otherwise: Block,
    cases: readonly (readonly [number | bigint, Block])[],
  ): void {
    instruction(this, Op.Switch, [selector, otherwise, ...cases.flat()]);
  }

  functionCall<R extends Type, P extends readonly Type[]>(fn: Fn<R, P>, ...args: NoInfer<Arguments<P>>): Value<R> {
    return instruction(this, Op.FunctionCall, [fn, ...args]) as Value<R>;
  }

  /** Returns from the function. In structured code, what follows in the same callback is left out. */
  return(value?: In<Unchecked> | Value<Unchecked>): void {
    functions.emitReturn(this, value);
  }

  /** Gives something a debug name, under which `lookup` finds it, and returns it. */
  name<T extends Ref>(target: T, name: string): T {
    return giveName(this, target, name);
  }

  // Structured control flow.

  /**
   * A function whose body is what the callback emits, and whose result is what the callback returns.
   * @example
   * const b = new Builder();
   * const square = b.function("square", b.f32, [b.f32], (x) => b.fMul(x, x));
   * b.function("nine", b.f32, [], () => b.functionCall(square, 3));
   * assert.equal(b.module().functions.length, 2);
   */
  function<R extends Type, const P extends readonly Type[]>(
    name: string,
    result: R,
    parameters: P,
    body: NoInfer<Body<R, P>>,
    options?: FunctionOptions,
  ): Fn<R, P> {
    checkCallback("a function's body", body);
    return this.define(this.declareFunction(name, result, parameters, options), body);
  }

  /** Gives a declared function its body. */
  define<R extends Type, P extends readonly Type[]>(target: Fn<R, P>, body: NoInfer<Body<R, P>>): Fn<R, P> {
    return flow.define(this, target, body as () => unknown) as Fn<R, P>;
  }

  /** A mutable variable of the function. `initial` is stored here, so in a loop it is stored each round. */
  local<T extends Type>(type: T, initial?: NoInfer<In<T>>): Pointer<T> {
    return flow.local(this, type, initial) as Pointer<T>;
  }

  if(condition: In<BoolType>, then: () => unknown, otherwise?: () => unknown, control = SelectionControl.None): void {
    flow.emitIf(this, condition, then, otherwise, control);
  }

  while(condition: () => In<BoolType>, body: (loop: Loop) => unknown, options?: LoopOptions): void {
    checkCallback("the condition of a while", condition);
    flow.emitLoop(this, { ...options, while: condition, body });
  }

  /**
   * Counts from `start` up to but not including `end`, or down if `step` is a negative number.
   * The counter has the type of whichever of them is a value, or else is a `u32`.
   */
  for<T extends IntType = IntType<32, false>>(
    start: Value<T> | number,
    end: Value<T> | number,
    body: (counter: Value<T>, loop: Loop) => unknown,
    options: ForOptions<T> = {},
  ): void {
    flow.emitLoop(this, flow.counted(this, start, end, body, options));
  }

  /** The general loop. Without `while`, only a `break` or a return ends it. */
  loop(parts: LoopParts): void {
    flow.emitLoop(this, parts);
  }

  switch(selector: Value<IntType>, cases: readonly SwitchCase[], control = SelectionControl.None): void {
    flow.emitSwitch(this, selector, cases, control);
  }

  // Names, linkage and output.

  /** The first thing that was given this name; or by id, something of the module that the builder started from. */
  lookup(key: string | number): Ref | undefined {
    return typeof key === "string" ? this.state.named.get(key) : this.state.adopted?.refs.get(key);
  }

  string(text: string): Id {
    return instruction(this, Op.String, [text]) as Id;
  }

  /** Says where the instructions that follow in this block come from. */
  line(file: string | Id, line: number, column = 0): void {
    instruction(this, Op.Line, [typeof file === "string" ? this.string(file) : file, line, column]);
  }

  /** A function that another module exports. */
  importFunction<R extends Type, const P extends readonly Type[]>(name: string, result: R, parameters: P): Fn<R, P> {
    return imported(this, name, () => this.declareFunction(name, result, parameters));
  }

  /** A variable that another module exports. */
  importVariable<T extends Type>(name: string, storage: StorageClass, type: T): Pointer<T> {
    return imported(this, name, () => this.name(this.variable(storage, type), name));
  }

  /** Lets other modules import a function or a global variable. */
  export<T extends Fn<Unchecked, Unchecked> | Pointer>(target: T, name = (target as Fn).name): T {
    return exported(this, target, name);
  }

  /** The module's words. The builder can go on, and be assembled again. */
  assemble(): Uint32Array {
    return assemble(this);
  }

  module(): Module {
    return parse(this.assemble());
  }

  /** The words of the module so far, with its header. */
  get wordCount(): number {
    return wordsSoFar(this).length;
  }

  /** The instructions of the module so far. */
  get instructionCount(): number {
    return instructionCount(wordsSoFar(this));
  }

  get functionCount(): number {
    return this.state.functions.length;
  }

  // Layouts and resources.

  /**
   * The offsets, size and strides of a type under the given rules, or those of a buffer's type as it was laid out.
   * @example
   * const b = new Builder();
   * const light = b.struct({ power: b.f32, color: b.vector(b.f32, 3) });
   * assert.equal(b.layoutOf(light, { layout: "std430" }).members.color.offset, 16);
   * assert.equal(b.layoutOf(light, { layout: "scalar" }).size, 16);
   */
  layoutOf<T extends Type>(type: T, choice?: LayoutChoice): Placement<T> {
    return layoutOf(this, type, choice);
  }

  /**
   * A copy of the type with its offsets and strides, for a `PhysicalStorageBuffer` pointer. Buffers make their own.
   * A struct that ends in a runtime array becomes a block.
   */
  laidOut<T extends Type>(type: T, choice: LayoutChoice = {}): T {
    return laidOut(this, type, choice) as T;
  }

  /** A buffer that the shader can write, laid out by std430 unless told otherwise. */
  storageBuffer<T extends AnyStruct, const O extends Binding & Access & LayoutChoice>(
    struct: T,
    options: O,
  ): Bound<T, O> {
    return bind(this, StorageClass.StorageBuffer, blockOf(this, struct, { layout: "std430", ...options }), options);
  }

  /** A read-only buffer, laid out by std140 unless told otherwise. */
  uniformBuffer<T extends AnyStruct, const O extends Binding & LayoutChoice>(struct: T, options: O): Bound<T, O> {
    return bind(this, StorageClass.Uniform, sizedBlock(this, struct, { layout: "std140", ...options }), options);
  }

  /** Laid out by std430 unless told otherwise. An entry point can use one block of them. */
  pushConstants<T extends AnyStruct>(struct: T, options: Named & LayoutChoice = {}): Pointer<T> {
    const block = sizedBlock(this, struct, { layout: "std430", ...options }) as T;
    return named(this, this.variable(StorageClass.PushConstant, block), options);
  }

  /** An image to sample with a separate `sampler`, or to fetch from. */
  texture<const O extends ImageOptions>(dim: Dim, options: O): Bound<Texel<O>, O> {
    return bind(this, StorageClass.UniformConstant, imageType(this, dim, options), options);
  }

  /** An image and its sampler in one descriptor, like GLSL's `sampler2D`. */
  combinedTexture<const O extends ImageOptions>(dim: Dim, options: O): Bound<SampledImageType<Texel<O>>, O> {
    return bind(this, StorageClass.UniformConstant, this.typeSampledImage(imageType(this, dim, options)), options);
  }

  sampler<const O extends Binding>(options: O): Bound<SamplerType, O> {
    return bind(this, StorageClass.UniformConstant, this.typeSampler(), options);
  }

  /** An image to read and write. Unless `type` is given it follows from the format. */
  storageImage<const O extends ImageOptions & Access, F extends ImageFormat = ImageFormat>(
    dim: Dim,
    format: F,
    options: O,
  ): Bound<Texel<O, F>, O> {
    return bind(this, StorageClass.UniformConstant, storageImageType(this, dim, format, options), options);
  }

  /** Memory that the invocations of a workgroup share. */
  shared<T extends Type>(type: T, options: Named = {}): Pointer<T> {
    return named(this, this.variable(StorageClass.Workgroup, withoutLayout(this.state, type) as T), options);
  }

  /** A constant that the application can set when it makes the pipeline. Without an `id` it keeps its default. */
  specConstant<T extends ScalarType>(
    type: T,
    value: T extends BoolType ? boolean : T extends IntType ? number | bigint : number,
    options: Named & { readonly id?: number } = {},
  ): Value<T> {
    return declarations.specConstant(this, type, value, options) as Value<T>;
  }

  // Entry points.

  /**
   * A compute shader, or in OpenCL a kernel without parameters.
   * @example
   * const b = new Builder({ env: "vulkan1.1" });
   * const counter = b.storageBuffer(b.struct({ count: b.u32 }), { set: 0, binding: 0 });
   * b.computeKernel("main", [1, 1, 1], () => b.store(counter.member("count"), 7));
   * assert.equal(b.module().entryPoints.length, 1);
   */
  computeKernel(name: string, size: WorkgroupSize, body: () => void): Main {
    return computeKernel(this, name, size, body);
  }

  vertexShader(name: string, body: () => void): Main {
    return this.shader(ExecutionModel.Vertex, name, body);
  }

  /** Its origin is the upper left. */
  fragmentShader(name: string, body: () => void, options: { readonly earlyFragmentTests?: boolean } = {}): Main {
    return fragmentShader(this, name, body, options.earlyFragmentTests);
  }

  /** An OpenCL kernel. */
  kernel<const P extends readonly Type[]>(name: string, parameters: P, body: (...args: ValuesOf<P>) => void): Main<P> {
    return entry(this, ExecutionModel.Kernel, name, parameters, body) as Main<P>;
  }

  /** An entry point of any stage. Give it the modes that its stage needs with `executionMode`. */
  shader(model: ExecutionModel, name: string, body: () => void): Main {
    return entry(this, model, name, [], body) as Main;
  }

  input<T extends Type>(type: T, options: Varying): Pointer<T> {
    return varying(this, StorageClass.Input, type, options);
  }

  output<T extends Type>(type: T, options: Varying): Pointer<T> {
    return varying(this, StorageClass.Output, type, options);
  }

  /** A pointer to a built-in variable, which is declared on first use. A less common one needs its `type`. */
  builtIn<K extends KnownBuiltIn>(builtIn: K, options?: Omit<BuiltInOptions, "type">): Pointer<BuiltInType<K>>;
  builtIn<T extends Type>(builtIn: BuiltIn, options: BuiltInOptions<T> & { readonly type: T }): Pointer<T>;
  builtIn(builtIn: BuiltIn, options: BuiltInOptions = {}): Value {
    return builtInVariable(this, builtIn, options);
  }

  /** Waits for the whole workgroup, and makes its writes to shared memory visible, or those to the outputs of a patch. */
  workgroupBarrier(): void {
    workgroupBarrier(this);
  }
}
