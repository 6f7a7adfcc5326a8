// What a shader may do with narrow numbers that it can store but not compute with.
import { Op } from "./generated/enums.js";

/** Whether the opcode takes 8- and 16-bit numbers in a shader that has only the capabilities to store them. */
export function takesStorageOnly(op: Op): boolean {
  switch (op) {
    case Op.Decorate:
    case Op.DecorateId:
    case Op.CopyObject:
    case Op.Store:
    case Op.FConvert:
    case Op.UConvert:
    case Op.SConvert:
      return true;
    default:
      return false;
  }
}
