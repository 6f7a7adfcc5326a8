// The memories of a compiled shader, and what its code does with them.
import { alignUp } from "../../analysis/layout.js";
import { getOrInsert } from "../../binary/get-or-insert.js";
import { describeNode, errorAt } from "../../ir/describe.js";
import { isBufferClass } from "../../ir/facts/memory.js";
import type { Node } from "../../ir/nodes.js";
import { isArrayType, isBlock, withoutArrays } from "../../ir/types.js";
import { RUN_LIMITS } from "../../limits.js";
import { StorageClass } from "../../spec/generated/enums.js";
import { printable } from "../../text/printable.js";
import type { Place } from "../codegen/values.js";
import type { Part, Shapes } from "../shapes.js";
import { Memory } from "./memory.js";

/** Whether a variable's memory holds descriptors: handles, or the buffers of an array. */
export const isDescriptorTable = (storage: StorageClass, type: Node): boolean =>
  storage === StorageClass.UniformConstant ||
  (isBufferClass(storage) && isArrayType(type) && isBlock(withoutArrays(type)));

/** What the code does with a variable. */
export class Use {
  isWritten = false;
  /** The bytes of the smallest scalar that is stored, up to 4. */
  grain = 4;
  /** The bytes of the largest scalar that is loaded or stored. */
  alignment = 1;
  /** By offset: how many bytes from there are reached. With an index that varies, it is the place of element 0. */
  readonly ranges = new Map<number, number>();
}

export interface Held {
  readonly variable: Node;
  readonly part: Part;
  readonly memory: Memory;
}

export class Memories {
  /** Those that the caller binds, and the inputs and outputs that it reads and writes. */
  readonly resources: Held[] = [];
  readonly inputs: Held[] = [];
  readonly outputs: Held[] = [];
  /** By memory of the workgroup's: its grain. */
  readonly workgroup = new Map<Memory, number>();
  /** All that start each run as zeros. */
  readonly own: Memory[] = [];
  /** Where a null pointer leads. */
  readonly nowhere = new Memory(undefined, "a null pointer");
  /** By variable. With none, it is what pointers that are chosen at run time do, to any buffer. */
  private readonly uses = new Map<Node | undefined, Use>();
  private readonly constants = new Map<Node, Memory>();
  /** Workgroup variables that are blocks all lie at one place. */
  private blocks: Memory | undefined = undefined;
  private bytes = 0;

  constructor(
    private readonly shapes: Shapes,
    private readonly lanes: number,
    private readonly isChecked: boolean,
  ) {}

  /** Memory with a frame for each invocation. */
  allocate(variable: Node, part: Part, storage: StorageClass): Memory {
    const frame = alignUp(part.layout.size, 8);
    const memory = this.resize(new Memory(variable), variable, frame * this.lanes);
    memory.frame = frame;
    if (this.isChecked) memory.keepPoisons(this.shapes.grainOf(part.type), this.lanes);
    this.own.push(memory);
    if (storage === StorageClass.Input) this.inputs.push({ variable, part, memory });
    if (storage === StorageClass.Output) this.outputs.push({ variable, part, memory });
    return memory;
  }

  shared(variable: Node, part: Part, isAliased: boolean): Memory {
    const memory = isAliased ? (this.blocks ??= new Memory(variable)) : new Memory(variable);
    if (!this.workgroup.has(memory)) this.own.push(memory);
    if (part.layout.size > memory.size) this.resize(memory, variable, part.layout.size);
    this.workgroup.set(memory, Math.min(this.workgroup.get(memory) ?? 4, this.shapes.grainOf(part.type)));
    if (this.isChecked) memory.keepPoisons(this.workgroup.get(memory)!, this.lanes);
    return memory;
  }

  constant(node: Node, part: Part, fill: (memory: Memory) => void): Memory {
    return getOrInsert(this.constants, node, () => {
      const memory = this.resize(new Memory(node), node, part.layout.size);
      fill(memory);
      return memory;
    });
  }

  resource(variable: Node, part: Part): Memory {
    const memory = new Memory(variable);
    this.resources.push({ variable, part, memory });
    return memory;
  }

  useOf(variable: Node | undefined): Use {
    return getOrInsert(this.uses, variable, () => new Use());
  }

  noteAccess({ variable, storage, type, offset, layout }: Place, isWrite: boolean): void {
    if (!variable && !isBufferClass(storage) && storage !== StorageClass.PhysicalStorageBuffer) return;
    const use = this.useOf(variable);
    use.isWritten ||= isWrite;
    if (isWrite) use.grain = Math.min(use.grain, this.shapes.grainOf(type));
    use.ranges.set(offset, Math.max(use.ranges.get(offset) ?? 0, layout.extent));
  }

  noteWidth({ variable }: Place, size: number): void {
    const use = this.useOf(variable);
    use.alignment = Math.max(use.alignment, size);
  }

  private resize(memory: Memory, node: Node, size: number): Memory {
    if ((this.bytes += size) > RUN_LIMITS.variableBytes) {
      const limit = `the variables of a workgroup and its invocations may take ${RUN_LIMITS.variableBytes} bytes in all`;
      throw errorAt(node, "run/limit", printable(`${describeNode(node)} takes ${size} bytes, and ${limit}`));
    }
    return memory.bind(new ArrayBuffer(size), 0, size);
  }
}
