// The functions and blocks of a `Module`.
import { isTerminator } from "../spec/classes.js";
import type { Instruction } from "./instruction.js";
import { cloner, NONE, Part, replaceIn, replaceOne, replaceRare, type Collector, type Replacer } from "./part.js";

/** A label and what follows it, up to and with the terminator. */
export class Block extends Part {
  /** Lines and other instructions that stand just before the label, outside any block. Assign to replace. */
  leading: readonly Instruction[];
  label: Instruction | undefined;
  instructions: Instruction[];

  constructor(label?: Instruction, instructions: Instruction[] = []) {
    super();
    this.leading = NONE;
    this.label = label;
    this.instructions = instructions;
  }

  /** Its last instruction, if that ends a block. */
  get terminator(): Instruction | undefined {
    const last = this.instructions.at(-1);
    return last && isTerminator(last.opcode) ? last : undefined;
  }

  clone(): Block {
    const block = new Block(this.label, this.instructions);
    block.leading = this.leading;
    block.replace(cloner);
    return block;
  }

  replace(replacer: Replacer): void {
    this.leading = replaceRare(this.leading, replacer);
    this.label = replaceOne(this.label, replacer);
    this.instructions = replaceIn(this.instructions, replacer);
  }

  /** @internal */
  collect(to: Collector): void {
    if (this.leading !== NONE) to.addAll(this.leading);
    if (this.label) to.add(this.label);
    to.addAll(this.instructions);
  }
}

/** A function: a definition if it has blocks, and otherwise a declaration. */
export class Function extends Part {
  /** Lines and other instructions that stand just before `def`, after the previous function. Assign to replace. */
  leading: readonly Instruction[] = NONE;
  /** The `OpFunction`. */
  def: Instruction | undefined;
  parameters: Instruction[];
  /** By position: the lines that stand just before a parameter. Empty if there are none. Assign to replace. */
  parameterLines: readonly (readonly Instruction[])[] = NONE;
  blocks: Block[];
  /** Lines and other instructions that stand just before `end`, outside any block. Assign to replace. */
  trailing: readonly Instruction[] = NONE;
  /** The `OpFunctionEnd`. */
  end: Instruction | undefined;

  constructor(def?: Instruction, parameters: Instruction[] = [], blocks: Block[] = [], end?: Instruction) {
    super();
    this.def = def;
    this.parameters = parameters;
    this.blocks = blocks;
    this.end = end;
  }

  clone(): Function {
    const blocks = this.blocks.map((block) => Object.assign(new Block(), block));
    const copy = Object.assign(new Function(), this, { blocks });
    copy.replace(cloner);
    return copy;
  }

  replace(replacer: Replacer): void {
    this.leading = replaceRare(this.leading, replacer);
    this.def = replaceOne(this.def, replacer);
    if (this.parameterLines.length > 0)
      this.parameterLines = this.parameterLines.map((it) => replaceRare(it, replacer));
    this.parameters = replaceIn(this.parameters, replacer);
    for (const block of this.blocks) block.replace(replacer);
    this.trailing = replaceRare(this.trailing, replacer);
    this.end = replaceOne(this.end, replacer);
  }

  /** @internal */
  collect(to: Collector): void {
    const { parameters, parameterLines, blocks } = this;
    if (this.leading !== NONE) to.addAll(this.leading);
    if (this.def) to.add(this.def);
    const lined = parameterLines === NONE ? 0 : parameterLines.length;
    for (let i = 0; i < parameters.length || i < lined; i++) {
      if (i < lined) to.addAll(parameterLines[i]);
      if (i < parameters.length) to.add(parameters[i]);
    }
    for (let i = 0; i < blocks.length; i++) blocks[i].collect(to);
    if (this.trailing !== NONE) to.addAll(this.trailing);
    if (this.end) to.add(this.end);
  }
}
