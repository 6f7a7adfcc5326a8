// Removes capabilities that nothing needs, and the extensions that only brought those.
//
//   OpCapability Shader; OpCapability Int64; no 64-bit type   =>   OpCapability Shader
//
// The grammar does not give every cause for a capability, so it must keep all that are not listed in `causes`. It reads the
// program as written words, since the grammar's needs are by operand kind, and writing can add instructions.
import { liftToWords } from "../../ir/lift.js";
import type { Pass } from "../../ir/pass-manager.js";
import type { Program } from "../../ir/program.js";
import type { Instruction } from "../../module/instruction.js";
import { readInstructions } from "../../module/parse.js";
import { isExtInst, isNumericalType, isType, makesFixedPointer } from "../../spec/classes.js";
import { extensionsFor } from "../../spec/env-support.js";
import { findExtSet, type ExtSet } from "../../spec/ext-sets.js";
import { Capability as C, Op, StorageClass } from "../../spec/generated/enums.js";
import { needsOf, opcodeTable, withImplied, type Table } from "../../spec/table.js";

/** What a module holds, where that can need a capability without the grammar saying so. */
enum Holds {
  Nothing = 0,
  Int8 = 1,
  Int16 = 2,
  Int64 = 4,
  Float8 = 8,
  Float16 = 16,
  Float64 = 32,
  Gather = 64,
  ImageRead = 128,
  ImageWrite = 256,
  /** An instruction of a vendor's extended set. */
  VendorInstruction = 512,
  /** A logical pointer that is chosen, compared, kept in memory, returned, or passed into a buffer or shared memory. */
  VariablePointer = 1024,
}

const IMAGE_USES: Partial<Record<Op, Holds>> = {
  [Op.ImageGather]: Holds.Gather,
  [Op.ImageDrefGather]: Holds.Gather,
  [Op.ImageSparseGather]: Holds.Gather,
  [Op.ImageSparseDrefGather]: Holds.Gather,
  [Op.ImageGatherQCOM]: Holds.Gather,
  [Op.ImageRead]: Holds.ImageRead,
  [Op.ImageSparseRead]: Holds.ImageRead,
  [Op.ImageWrite]: Holds.ImageWrite,
};

/** The capabilities that may go, each after what needs it besides the instructions and operands that the grammar lists. */
const causes = (): [Holds, ...C[]][] => [
  [Holds.Int8, C.Int8],
  [Holds.Int16, C.Int16],
  [Holds.Int64, C.Int64, C.Int64Atomics],
  [Holds.Float16, C.Float16, C.Float16Buffer],
  [Holds.Float64, C.Float64],
  [Holds.Int8 | Holds.Float8, C.StorageBuffer8BitAccess, C.UniformAndStorageBuffer8BitAccess, C.StoragePushConstant8],
  [Holds.Int16 | Holds.Float16, C.StorageBuffer16BitAccess, C.UniformAndStorageBuffer16BitAccess],
  [Holds.Int16 | Holds.Float16, C.StoragePushConstant16, C.StorageInputOutput16],
  [Holds.Gather, C.ImageGatherExtended],
  [Holds.ImageRead, C.StorageImageReadWithoutFormat],
  [Holds.ImageWrite, C.StorageImageWriteWithoutFormat],
  [Holds.VendorInstruction, C.InterpolationFunction],
  [Holds.VariablePointer, C.VariablePointers, C.VariablePointersStorageBuffer],
  [Holds.Nothing, C.PhysicalStorageBufferAddresses, C.RayQueryKHR, C.QuadControlKHR],
  [Holds.Nothing, C.ComputeDerivativeGroupQuadsKHR, C.ComputeDerivativeGroupLinearKHR],
  [Holds.Nothing, C.GroupNonUniformRotateKHR, C.GroupNonUniformPartitionedEXT],
  [Holds.Nothing, C.DerivativeControl, C.ImageQuery, C.MinLod, C.SparseResidency, C.DrawParameters],
  [Holds.Nothing, C.DemoteToHelperInvocation, C.ShaderClockKHR],
  [Holds.Nothing, C.GroupNonUniformVote, C.GroupNonUniformBallot, C.GroupNonUniformQuad],
  [Holds.Nothing, C.GroupNonUniformArithmetic, C.GroupNonUniformClustered],
  [Holds.Nothing, C.GroupNonUniformShuffle, C.GroupNonUniformShuffleRelative],
  [Holds.Nothing, C.FragmentShaderSampleInterlockEXT, C.FragmentShaderPixelInterlockEXT],
  [Holds.Nothing, C.FragmentShaderShadingRateInterlockEXT],
];

/**
 * Removes unused capabilities, and the extensions that only brought those. It knows the capabilities for 8-, 16- and 64-bit
 * types, variable pointers, device addresses, subgroup operations and several image and fragment features, and keeps all
 * others. A type counts even if it is unused, so run `removeDeadGlobals` first.
 */
export const trimCapabilities: Pass = {
  name: "trim-capabilities",
  run(program) {
    const { capabilities, extensions } = program.dialect;
    const before = withImplied(capabilities);
    const known = causes();
    if (!known.some(([, ...list]) => list.some((it) => capabilities.has(it)))) return 0;

    const needs = new Needs(program);
    const unused = new Set(
      known.flatMap(([cause, ...list]) =>
        needs.holds & cause ? [] : list.filter((it) => !needs.capabilities.has(it)),
      ),
    );
    const removed = [...unused].filter((it) => capabilities.delete(it));
    // What only a removed one implied must now be declared.
    for (const it of before) if (!unused.has(it) && !withImplied(capabilities).has(it)) capabilities.add(it);

    const wanted = new Set([...needs.extensions, ...[...withImplied(capabilities)].flatMap(extensionsFor)]);
    for (const name of removed.flatMap(extensionsFor)) if (!wanted.has(name)) extensions.delete(name);
    return removed.length;
  },
};

/** What a program's instructions can need, once written. Where any one of several would do, all count. */
class Needs {
  readonly capabilities = new Set<C>();
  readonly extensions = new Set<string>();
  holds: number = Holds.Nothing;
  /** The storage class of each logical pointer type. */
  private readonly pointers = new Map<number | undefined, StorageClass>();
  private readonly sets = new Map<number | undefined, ExtSet>();

  constructor(program: Program) {
    readInstructions(liftToWords(program), (instruction) => {
      if (instruction.opcode !== Op.Capability) this.read(instruction);
      return true;
    });
  }

  private read(instruction: Instruction): void {
    const { opcode, operands } = instruction;
    this.addEntry(opcodeTable(), opcode);
    for (const operand of operands) this.add(operand.requiredCapabilities(), operand.requiredExtensions());
    if (this.variesPointer(instruction)) this.holds |= Holds.VariablePointer;
    if (opcode === Op.TypePointer || opcode === Op.TypeUntypedPointerKHR) {
      const storageClass: StorageClass = Number(operands[0].value);
      if (storageClass !== StorageClass.PhysicalStorageBuffer) this.pointers.set(instruction.resultId, storageClass);
    } else if (isNumericalType(opcode)) {
      const isFloat = opcode === Op.TypeFloat;
      const width = operands[0].value;
      if (width === 8) this.holds |= isFloat ? Holds.Float8 : Holds.Int8;
      if (width === 16) this.holds |= isFloat ? Holds.Float16 : Holds.Int16;
      if (width === 64) this.holds |= isFloat ? Holds.Float64 : Holds.Int64;
    } else if (opcode === Op.ExtInstImport) {
      this.sets.set(instruction.resultId, findExtSet(operands[0].unwrap("LiteralString")));
    } else if (isExtInst(opcode)) {
      const { table, alias, isDebug, isNonSemantic } = this.sets.get(Number(operands[0].value))!;
      if (table) this.addEntry(table, Number(operands[1].value));
      if (alias !== "GLSLstd450" && !isDebug && !isNonSemantic) this.holds |= Holds.VendorInstruction;
    } else {
      this.holds |= IMAGE_USES[opcode] ?? Holds.Nothing;
    }
  }

  /** Whether an instruction makes or compares a variable pointer, or declares a type that could hold or pass one. */
  private variesPointer({ opcode, operands, resultType }: Instruction): boolean {
    if (opcode === Op.PtrEqual || opcode === Op.PtrNotEqual || opcode === Op.PtrDiff) return true;
    if (!isType(opcode)) return this.pointers.has(resultType) && !makesFixedPointer(opcode);
    return operands.some(({ kind, value }) => {
      const storageClass = kind === "IdRef" ? this.pointers.get(Number(value)) : undefined;
      if (storageClass === undefined) return false;
      const isShared = storageClass === StorageClass.StorageBuffer || storageClass === StorageClass.Workgroup;
      return opcode !== Op.TypeFunction || isShared;
    });
  }

  private addEntry(table: Table, value: number): void {
    const index = table.indexOf(value);
    if (index >= 0) this.add(needsOf(table)[index].capabilities, needsOf(table)[index].extensions);
  }

  private add(capabilities: readonly C[], extensions: readonly string[]): void {
    for (const it of capabilities) this.capabilities.add(it);
    for (const it of extensions) this.extensions.add(it);
  }
}
