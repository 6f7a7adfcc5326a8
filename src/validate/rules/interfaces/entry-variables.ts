// The variables in an entry point's interface: which may be listed, and which decorations they need or cannot have.
import { isVariable } from "../../../spec/classes.js";
import { Capability, Decoration, ExecutionModel, Op, StorageClass } from "../../../spec/generated/enums.js";
import { opName } from "../../../spec/names.js";
import type { Context } from "../../model/context.js";
import type { Decor, EntryPoint, Inst } from "../../model/instructions.js";
import { dataTypeOf, hasBlock, isInOrOut } from "../../model/memory.js";
import { moduleRule, type Topic } from "../../notation/rule.js";
import { builtInName, decorationName, modelName } from "../../reporting/messages.js";

const isInterpolation = ({ kind }: Decor): boolean =>
  kind === Decoration.Flat ||
  kind === Decoration.NoPerspective ||
  kind === Decoration.Sample ||
  kind === Decoration.Centroid;

/** The checks on one entry point's list, with what they have met so far. */
class InterfaceCheck {
  /** The ids of the variables so far, and as negative numbers their built-ins, one for each direction. */
  private readonly seen = new Set<number>();
  /** A bit for each of `Input` and `Output` that has a block of built-ins. */
  private builtInBlocks = 0;
  private payloads = 0;
  private shared = 0;
  private sharedBlocks = 0;
  private aliasedBlocks = 0;

  constructor(
    private readonly entry: EntryPoint,
    private readonly cx: Context,
  ) {}

  add(variable: Inst): void {
    const { cx } = this;
    if (!isVariable(variable.op)) return this.fail(`lists ${variable}, an ${opName(variable.op)}, as a variable`);
    const storageClass: StorageClass = variable.word(0);
    const isInOut = isInOrOut(storageClass);
    if (cx.minor < 4) {
      if (!isInOut) return this.fail(`lists ${variable}, but before SPIR-V 1.4 only inputs and outputs are listed`);
    } else if (storageClass === StorageClass.Function) {
      return this.fail(`lists ${variable}, which is local to a function`);
    } else if (this.isRepeat(variable.id)) {
      return this.fail(`lists ${variable} twice`);
    }
    if (storageClass === StorageClass.TaskPayloadWorkgroupEXT && this.payloads++ > 0)
      this.fail(`lists a second task payload, ${variable}`);
    if (storageClass === StorageClass.Workgroup) this.addShared(variable);
    this.addBuiltIns(variable, storageClass, isInOut);
    if (isInOut) this.checkOffsets(variable, storageClass === StorageClass.Input);
    if (isInOut && cx.isVulkan) this.checkInterpolation(variable, storageClass === StorageClass.Input);
  }

  finish(): void {
    const { cx, sharedBlocks } = this;
    if (sharedBlocks === 0) return;
    if (!cx.has(Capability.WorkgroupMemoryExplicitLayoutKHR))
      return this.fail("lists a Workgroup Block, which needs the capability WorkgroupMemoryExplicitLayoutKHR");
    if (cx.has(Capability.UntypedPointersKHR)) return;
    if (sharedBlocks < this.shared) this.fail("lists Workgroup variables of which only some are Blocks");
    else if (sharedBlocks > 1 && this.aliasedBlocks !== sharedBlocks)
      this.fail("lists several Workgroup Blocks, so each must be Aliased");
  }

  private addShared(variable: Inst): void {
    this.shared++;
    if (hasBlock(dataTypeOf(variable))) {
      this.sharedBlocks++;
      if (variable.decoration(Decoration.Aliased)) this.aliasedBlocks++;
    } else if (variable.op === Op.UntypedVariableKHR && this.cx.has(Capability.Shader)) {
      this.fail(`lists the untyped Workgroup variable ${variable}, which must hold a Block`);
    }
  }

  private addBuiltIns(variable: Inst, storageClass: StorageClass, isInOut: boolean): void {
    const { isVulkan } = this.cx;
    const data = dataTypeOf(variable);
    const isStruct = data.op === Op.TypeStruct;
    const isInput = storageClass === StorageClass.Input;
    const holder = isStruct ? data.inst : variable;
    if (!holder.isDecorated(Decoration.BuiltIn)) return;
    const { decorations } = holder;
    for (let i = 0; i < decorations.length; i++) {
      if (decorations[i].kind !== Decoration.BuiltIn) continue;
      const { value } = decorations[i];
      if (!isVulkan || !isInOut || !this.isRepeat(-2 * value - (isInput ? 1 : 2))) continue;
      const name = builtInName(value);
      this.fail(`has the ${isInput ? "input" : "output"} ${name} twice`, `OpEntryPoint-0965${isInput ? 8 : 9}`);
    }
    if (isVulkan && (variable.decoration(Decoration.Location) ?? variable.decoration(Decoration.Component)))
      this.fail(`lists the built-in ${variable}, which cannot have a Location or a Component`, "Location-04915");
    if (!isStruct) return;
    if (!data.inst.decoration(Decoration.Block))
      this.fail(`lists ${variable}, whose ${data} holds built-ins and so must be a Block`, "Location-04919");
    if (!isInOut) return;
    if (this.builtInBlocks & (1 << storageClass))
      this.fail(`lists a second ${isInput ? "input" : "output"} block of built-ins, ${variable}`);
    this.builtInBlocks |= 1 << storageClass;
  }

  private checkOffsets(variable: Inst, isInput: boolean): void {
    const data = dataTypeOf(variable);
    if (data.op !== Op.TypeStruct || !data.inst.isDecorated(Decoration.Offset)) return;
    // A task shader of this extension hands its mesh shaders a block with offsets.
    if (this.cx.has(Capability.MeshShadingNV)) return;
    if (isInput) this.fail(`lists the input ${variable}, whose members cannot have an Offset`, "Offset-12509");
    else if (!this.cx.has(Capability.TransformFeedback))
      this.fail(
        `lists the output ${variable}, whose members have an Offset only for transform feedback`,
        "Offset-04716",
      );
  }

  private checkInterpolation(variable: Inst, isInput: boolean): void {
    const { model } = this.entry;
    if (model === (isInput ? ExecutionModel.Vertex : ExecutionModel.Fragment)) {
      const decor = variable.decorations.find(isInterpolation);
      if (!decor) return;
      const what = `${modelName(model)} ${isInput ? "input" : "output"}`;
      const message = `lists ${variable}, but a ${what} cannot be ${decorationName(decor.kind)}`;
      this.fail(message, isInput ? "Flat-06202" : "Flat-06201");
    } else if (isInput && model === ExecutionModel.Fragment) {
      const data = dataTypeOf(variable);
      const isInt = (data.isVector ? data.element : data).op === Op.TypeInt;
      if ((isInt || (data.op === Op.TypeFloat && data.width === 64)) && !variable.decoration(Decoration.Flat))
        this.fail(`lists ${variable}, which must be Flat because ${data} cannot be interpolated`, "Flat-04744");
    }
  }

  private isRepeat(key: number): boolean {
    return this.seen.size === this.seen.add(key).size;
  }

  private fail(message: string, vuid?: string): void {
    const { cx, entry } = this;
    cx.report(entry.inst, `${entry} ${message}`, { vuid });
  }
}

export const entryVariableRules: Topic = () => [
  moduleRule("decoration/entry-point", (cx) => {
    for (const entry of cx.entryPoints) {
      const check = new InterfaceCheck(entry, cx);
      for (const variable of entry.interface()) if (variable.exists) check.add(variable);
      check.finish();
    }
  }),
];
