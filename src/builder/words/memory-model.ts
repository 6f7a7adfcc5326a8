// The Vulkan memory model has no `Coherent` or `Volatile`, and keeps every access private unless that access says
// otherwise. This rewrites a finished module, so that each of its accesses says what its variable did.
import { HeaderWord } from "../../binary/input.js";
import { readString } from "../../binary/strings.js";
import { WordWriter } from "../../binary/writer.js";
import { versionWord } from "../../spec/env.js";
import { firstWord, opcodeOf } from "../../spec/first-word.js";
import { Decoration, ExecutionModel, GLSLstd450, ImageOperands, MemoryAccess } from "../../spec/generated/enums.js";
import { MemorySemantics as Semantics, Op, Scope, StorageClass, TensorOperands } from "../../spec/generated/enums.js";
import { OperandKind } from "../../spec/generated/kinds.js";
import { opName } from "../../spec/names.js";
import { Slot } from "../../spec/pack.js";
import { enumerantsIn, enumTable } from "../../spec/table.js";
import { fault } from "../fault.js";
import { Mark, slotAt, type Accesses, type Site } from "./accesses.js";

/** The bits with which one kind of mask says how an access is shared. */
interface Sharing {
  readonly kind: OperandKind;
  readonly nonPrivate: number;
  readonly available: number;
  readonly visible: number;
  readonly volatile: number;
}

const POINTER: Sharing = {
  kind: OperandKind.MemoryAccess,
  nonPrivate: MemoryAccess.NonPrivatePointer,
  available: MemoryAccess.MakePointerAvailable,
  visible: MemoryAccess.MakePointerVisible,
  volatile: MemoryAccess.Volatile,
};
const TEXEL: Sharing = {
  kind: OperandKind.ImageOperands,
  nonPrivate: ImageOperands.NonPrivateTexel,
  available: ImageOperands.MakeTexelAvailable,
  visible: ImageOperands.MakeTexelVisible,
  volatile: ImageOperands.VolatileTexel,
};
const ELEMENT: Sharing = {
  kind: OperandKind.TensorOperands,
  nonPrivate: TensorOperands.NonPrivateElementARM,
  available: TensorOperands.MakeElementAvailableARM,
  visible: TensorOperands.MakeElementVisibleARM,
  volatile: 0,
};

/** The classes of memory that an access can share. */
const SHAREABLE = [
  StorageClass.Workgroup,
  StorageClass.StorageBuffer,
  StorageClass.PhysicalStorageBuffer,
  StorageClass.Uniform,
];

/** How many words into an instruction its mask of this kind lies, or would lie; 0 if it takes none. */
const maskAt = (op: Op, { kind }: Sharing): number => slotAt(op, (slot) => (slot & Slot.Kind) === (kind as number));

/** How an instruction that reads or writes through its first operand says that it shares. */
function sharingOf(op: Op): Sharing | undefined {
  if (op === Op.ImageRead || op === Op.ImageSparseRead || op === Op.ImageWrite) return TEXEL;
  return [POINTER, ELEMENT].find((it) => maskAt(op, it) > 0);
}

const targetOf = ({ words, kinds }: Site): number => words[kinds.indexOf(OperandKind.IdRef)];

/** How many words these bits of a mask bring with them. */
function parameterCount(kind: OperandKind, bits: number): number {
  const table = enumTable(kind);
  return enumerantsIn(kind, bits).reduce((count, bit) => count + (table.layouts[table.indexOf(bit)]?.length ?? 0), 0);
}

/** The words with the bit set in the mask at `at`, and `scope` in its place among that mask's parameters. */
function withScope(words: number[], at: number, kind: OperandKind, bit: number, scope: number): number[] {
  const place = at + 1 + parameterCount(kind, words[at] & (bit - 1));
  return words.with(at, words[at] | bit).toSpliced(place, 0, scope);
}

const BARRIERS = [Op.ControlBarrier, Op.MemoryBarrier, Op.ControlBarrierArriveEXT, Op.ControlBarrierWaitEXT];

function isReplacedDecoration({ op, words }: Site): boolean {
  const decoration: Decoration | undefined =
    op === Op.Decorate ? words[2] : op === Op.MemberDecorate ? words[3] : undefined;
  return decoration === Decoration.Coherent || decoration === Decoration.Volatile;
}

/** The model lacks sequential consistency, which Vulkan takes for the strongest order that the instruction can have. */
function weakened(bits: number, op: Op, isUnequal: boolean): number {
  if ((bits & Semantics.SequentiallyConsistent) === 0) return bits;
  const rest = bits & ~Semantics.SequentiallyConsistent;
  if (op === Op.AtomicLoad || op === Op.ControlBarrierWaitEXT || isUnequal) return rest | Semantics.Acquire;
  if (op === Op.AtomicStore || op === Op.ControlBarrierArriveEXT) return rest | Semantics.Release;
  return rest | Semantics.AcquireRelease;
}

/** Copies the declarations, adds the constants that it needs to them, and rewrites the code. */
class Rewriter {
  private bound: number;
  private readonly declarations = new WordWriter();
  private readonly code = new WordWriter();
  private uint: number | undefined;
  private readonly constants = new Map<number, number>();
  private readonly tessellating: Set<number>;
  /** Whether an access to workgroup memory leaves it to the barriers to make writes available and visible. */
  private readonly leansOnBarriers: boolean;

  constructor(
    private readonly module: Uint32Array,
    private readonly accesses: Accesses,
  ) {
    this.bound = module[HeaderWord.Bound];
    for (const { op, words } of accesses.sites) {
      if (op === Op.TypeInt && words[2] === 32 && words[3] === 0) this.uint = words[1];
      if (op === Op.Constant && words[1] === this.uint) this.constants.set(words[3], words[2]);
    }
    this.tessellating = accesses.functionsOf(ExecutionModel.TessellationControl);
    const said = POINTER.nonPrivate | POINTER.available | POINTER.visible;
    this.leansOnBarriers = accesses.sites.some(({ words, kinds }) =>
      words.some((word, w) => kinds[w] === POINTER.kind && (word & said) === POINTER.nonPrivate),
    );
  }

  run(isKept: (site: Site) => boolean): Uint32Array {
    const { module, declarations, code } = this;
    declarations.append(module, 0, HeaderWord.Length);
    const { sites } = this.accesses;
    for (const site of sites) if (site.fn === 0 && !isReplacedDecoration(site)) declarations.append(site.words);
    for (const site of sites) {
      if (site.fn === 0) continue;
      if (isKept(site)) code.append(site.words);
      else this.rewrite(site);
    }
    declarations.append(code.words, 0, code.length);
    declarations.words[HeaderWord.Bound] = this.bound;
    return declarations.finish();
  }

  private constant(value: number): number {
    if (this.uint === undefined) write(this.declarations, [Op.TypeInt, (this.uint = this.bound++), 32, 0]);
    let id = this.constants.get(value);
    if (id !== undefined) return id;
    this.constants.set(value, (id = this.bound++));
    write(this.declarations, [Op.Constant, this.uint, id, value]);
    return id;
  }

  private rewrite(site: Site): void {
    const { op, words, kinds } = site;
    if (op === Op.CopyMemory || op === Op.CopyMemorySized) return this.copy(site);
    if (kinds.includes(OperandKind.IdMemorySemantics)) return write(this.code, this.synchronizing(site));
    if (op === Op.ExtInst) this.checkOutput(site);
    const sharing = sharingOf(op);
    if (!sharing || !this.isAffected(targetOf(site), sharing)) return this.code.append(words);
    const at = maskAt(op, sharing);
    const all = [...words];
    // Only a matrix's stride can be missing before the mask, and only where the layout ignores it.
    if (all.length < at) all.push(this.constant(0));
    const isRead = kinds[1] === OperandKind.IdResultType;
    const isPredicated = op === Op.PredicatedLoadINTEL || op === Op.PredicatedStoreINTEL;
    if (isPredicated && this.isVolatile(targetOf(site)))
      throw fault("memory-model", `${opName(op)} cannot be volatile`);
    write(this.code, this.shared(all, at, targetOf(site), isRead, sharing));
  }

  /** The invocations that must see an access to this pointer, image or tensor, if it is not private. */
  private scopeOf(target: number, sharing: Sharing): Scope | undefined {
    const storage = this.accesses.storageOf(target);
    if (storage === StorageClass.Workgroup) return Scope.Workgroup;
    const canShare = sharing !== POINTER || (storage !== undefined && SHAREABLE.includes(storage));
    return canShare && this.accesses.marksOf(target) & (Mark.Coherent | Mark.Volatile) ? Scope.QueueFamily : undefined;
  }

  /** On an image's variable the decoration speaks of the texels, and not of the descriptor. */
  private isVolatile(target: number): boolean {
    const { accesses } = this;
    return (
      (accesses.marksOf(target) & Mark.Volatile) !== 0 && accesses.storageOf(target) !== StorageClass.UniformConstant
    );
  }

  private isAffected(target: number, sharing = POINTER): boolean {
    return this.scopeOf(target, sharing) !== undefined || this.isVolatile(target);
  }

  /** Completes the mask at `at`, which may be missing. One that already shares keeps its own bits and scope. */
  private shared(words: number[], at: number, target: number, isRead: boolean, sharing = POINTER): number[] {
    const mask = (words.at(at) ?? 0) | (this.isVolatile(target) ? sharing.volatile : 0);
    const scope = mask & sharing.nonPrivate ? undefined : this.scopeOf(target, sharing);
    const bit = isRead ? sharing.visible : sharing.available;
    const marked = words.toSpliced(at, 1, scope === undefined ? mask : mask | sharing.nonPrivate);
    return scope === undefined || mask & bit ? marked : withScope(marked, at, sharing.kind, bit, this.constant(scope));
  }

  private copy({ op, words, kinds }: Site): void {
    const [, target, source] = words;
    const first = maskAt(op, POINTER);
    const second = kinds.indexOf(POINTER.kind, first + 1);
    const given = [...words.subarray(first, second < 0 ? undefined : second)];
    const statesSharing = second < 0 && (given[0] & POINTER.nonPrivate) !== 0;
    if (statesSharing || (!this.isAffected(target) && !this.isAffected(source))) return this.code.append(words);
    const writing = this.shared(given, 0, target, false);
    const reading = this.shared(second < 0 ? given : [...words.subarray(second)], 0, source, true);
    const canShare = (pointer: number): boolean => SHAREABLE.includes(this.accesses.storageOf(pointer)!);
    if (this.module[HeaderWord.Version] >= versionWord(1, 4) && canShare(target) && canShare(source))
      return write(this.code, [...words.subarray(0, first), ...writing, ...reading]);

    // Before SPIR-V 1.4 one mask serves both sides, and validators hold even two masks against both pointers.
    const type = this.accesses.pointeeOf(source) ?? this.accesses.pointeeOf(target);
    if (op === Op.CopyMemorySized || type === undefined)
      throw fault("memory-model", `${opName(op)} cannot say how this memory is shared; load and store it`);
    const value = this.bound++;
    write(this.code, [Op.Load, type, value, source, ...reading]);
    write(this.code, [Op.Store, target, value, ...writing]);
  }

  /** The words of a barrier or an atomic. */
  private synchronizing(site: Site): number[] {
    const { accesses } = this;
    const { op, kinds, fn } = site;
    const words = [...site.words];
    const first = kinds.indexOf(OperandKind.IdMemorySemantics);
    for (let w = first; kinds[w] === OperandKind.IdMemorySemantics; w++) {
      const given = accesses.integerOf(words[w]);
      if (given === undefined) continue;
      let bits = weakened(given, op, w > first);
      if (!BARRIERS.includes(op) && this.isVolatile(targetOf(site))) bits |= Semantics.Volatile;
      // The older model lets any control barrier order the outputs of a patch.
      if (op === Op.ControlBarrier && this.tessellating.has(fn)) {
        bits = (bits & ~(Semantics.Acquire | Semantics.Release)) | Semantics.AcquireRelease | Semantics.OutputMemory;
        if (accesses.integerOf(words[2]) === (Scope.Invocation as number)) words[2] = this.constant(Scope.Workgroup);
      }
      const isStated = (bits & (Semantics.MakeAvailable | Semantics.MakeVisible)) !== 0;
      if (BARRIERS.includes(op) && this.leansOnBarriers && bits & Semantics.WorkgroupMemory && !isStated) {
        if (bits & (Semantics.Release | Semantics.AcquireRelease)) bits |= Semantics.MakeAvailable;
        if (bits & (Semantics.Acquire | Semantics.AcquireRelease)) bits |= Semantics.MakeVisible;
      }
      if (bits !== given) words[w] = this.constant(bits);
    }
    return words;
  }

  /** These two store through a pointer, and have no operand to say how. */
  private checkOutput({ words }: Site): void {
    const number: GLSLstd450 = words[4];
    if ((number !== GLSLstd450.Modf && number !== GLSLstd450.Frexp) || !this.isAffected(words[6])) return;
    const set = this.accesses.definitionOf(words[3]);
    if (!set || readString(set.words, 2) !== "GLSL.std.450") return;
    const name = number === GLSLstd450.Modf ? "Modf" : "Frexp";
    const problem = "cannot write shared or coherent memory in the Vulkan memory model";
    throw fault("memory-model", `${name} ${problem}; use ${name}Struct`);
  }
}

/** Writes an instruction whose first word need not hold the right length. */
function write(out: WordWriter, words: readonly number[]): void {
  words.forEach((word, w) => out.push(w === 0 ? firstWord(opcodeOf(word), words.length) : word));
}

/** `isKept` tells the instructions that were written for this model, and stay as they are. */
export const inVulkanModel = (module: Uint32Array, accesses: Accesses, isKept: (site: Site) => boolean): Uint32Array =>
  new Rewriter(module, accesses).run(isKept);
