// The places in a shader that generated code can tell the runtime of, each by a number, and how messages name them.
import { wordPlace } from "../../binary/place.js";
import { SpirvError } from "../../error.js";
import { describeNode, idText } from "../../ir/describe.js";
import type { Node } from "../../ir/nodes.js";
import { locationOf } from "../../ir/source-location.js";
import { pointeeOf, withoutArrays } from "../../ir/types.js";
import { typeOf, variableStorageClass } from "../../ir/values.js";
import { RUN_LIMITS } from "../../limits.js";
import { Op, type StorageClass } from "../../spec/generated/enums.js";
import { instructionName } from "../lacks.js";
import { pathTo, type Shapes } from "../shapes.js";
import { isDescriptorTable } from "./memories.js";
import type { Memory } from "./memory.js";

export interface Site {
  readonly node: Node;
  /** Words for the message. */
  readonly reason?: string;
  /** What is loaded or stored, and from which variable, if that is known. */
  readonly type?: Node;
  readonly variable?: Node;
  /** Set where a poison stands for a value that was never set, and not for an undefined result. */
  readonly storage?: StorageClass;
}

/** The instruction, after its source line if it has one. */
export function placeOf(node: Node): string {
  const source = locationOf(node);
  const hasResult = node.id !== 0 || node.wordOffset === 0;
  const instruction = hasResult ? describeNode(node) : `${instructionName(node)} at ${wordPlace(node.wordOffset)}`;
  return source ? `${source.file}:${source.line} (${instruction})` : instruction;
}

/** Empty for a block that has no name of its own, whose members GLSL names directly. */
export function variableName(variable: Node): string {
  const type = variable.op === Op.Variable ? pointeeOf(typeOf(variable)) : undefined;
  return variable.name || (type?.memberNames.some(Boolean) ? "" : (type?.name ?? `%${idText(variable)}`));
}

export class Sites {
  /** No site has the number 0, which is that of no poison. */
  private readonly list: Site[] = [undefined!];

  constructor(private readonly shapes: Shapes) {}

  add(site: Site): number {
    if (this.list.length > RUN_LIMITS.statements) throw new SpirvError("run/limit", "the shader is too large to check");
    return this.list.push(site) - 1;
  }

  at(site: number): Site {
    return this.list[site];
  }

  /** What a site reaches at an offset in a memory, as the source would spell it. */
  path({ variable: own, type }: Site, memory: Memory | null, offset: number): string {
    if (memory?.describe) return memory.describe(offset);
    const variable = own ?? memory?.variable;
    if (variable?.op !== Op.Variable || offset < 0)
      return `byte ${offset} of ${variable ? describeNode(variable) : memory?.name}`;
    const declared = pointeeOf(typeOf(variable))!;
    const isInTable = isDescriptorTable(variableStorageClass(variable), declared) && memory?.variable !== variable;
    const whole = this.shapes.whole(isInTable ? withoutArrays(declared) : declared);
    const path = pathTo(whole, memory?.frame ? offset % memory.frame : offset, type);
    return (
      ((isInTable && memory?.name) || variableName(variable)).concat(path).replace(/^\./, "") || (declared.name ?? "")
    );
  }
}
