// What stands for a value of the shader while its code is written.
import type { Node } from "../../ir/nodes.js";
import type { StorageClass } from "../../spec/generated/enums.js";
import type { Part } from "../shapes.js";
import type { Scalar } from "./scalars.js";

/** A region whose code is being written. What it has stored is certain only while it is open. */
export interface Scope {
  isOpen: boolean;
}

/** One scalar of a variable that needs no address. */
export interface Cell {
  readonly slot: Scalar;
  /** A bool variable: whether it has been stored to. */
  readonly isSet: string;
  /** A scope in which that is certain. */
  setIn: Scope | undefined;
  /** What it holds, for as long as the code runs straight on. */
  known?: { readonly value: Scalar; readonly stretch: number };
  /** Has it start as zero, for a load that may come before any store. */
  readonly clear?: () => void;
}

/** An index that is known only at run time. */
export interface Index {
  /** An `int32`. */
  readonly value: Scalar;
  /** The bytes for each step. */
  readonly stride: number;
  /** How many elements there are; infinity if only the end of the memory tells. */
  readonly length: number;
}

/** Where a pointer leads: to a part of a variable, which lies either in cells or in a `Memory`. */
export interface Place extends Part {
  readonly storage: StorageClass;
  /** Unknown for a pointer that was chosen at run time. */
  readonly variable: Node | undefined;
  /** By offset. */
  readonly cells?: ReadonlyMap<number, Cell>;
  /** The name of the memory, or a variable that holds it. */
  readonly memory: string;
  /** The bytes for each invocation, if each has its own in that memory. */
  readonly frame: number;
  /** What is added to `offset`. */
  readonly indices: readonly Index[];
  /** The poison of what chose the memory. */
  readonly poison: string;
  /** For a device address: that at which its memory starts. */
  readonly base?: string;
  /** Whether it is in an array of buffers, where each block is a `Ref` to a memory. */
  readonly isTable?: boolean;
  /** Whether it is a constant, which needs no checks of its contents and takes no stores. */
  readonly isConstant?: boolean;
}

/**
 * A value that is not large is its scalars. A large one is the place of a copy that does not change, and a pointer is
 * the place that it leads to, for as long as it need not be passed as scalars.
 */
export type Operand = readonly Scalar[] | Place;

export const isPlace = (value: Operand): value is Place => !Array.isArray(value);
