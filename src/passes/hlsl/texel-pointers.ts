// `OpImageTexelPointer` takes the address of an image, which keeps a local copy of that image from being promoted. While
// HLSL is legalized it takes the image itself, and gets an address again at the end.
import { Memory } from "../../ir/facts/memory.js";
import { resolve, type Node } from "../../ir/nodes.js";
import type { Pass } from "../../ir/pass-manager.js";
import { pointeeOf } from "../../ir/types.js";
import { typeOf } from "../../ir/values.js";
import { transform } from "../../ir/visit.js";
import { Op, StorageClass } from "../../spec/generated/enums.js";
import { sourceOfLoaded } from "./fix-pointers.js";

const isOwnVariable = ({ op, literals }: Node): boolean =>
  op === Op.Variable && (literals[0] === StorageClass.Function || literals[0] === StorageClass.Private);

/** `addressTexelImages` must follow before the program is written. */
export const loadTexelImages: Pass = {
  name: "load-texel-images",
  run(program) {
    const memory = new Memory(program);
    return transform(program, {
      node({ op, args }, cursor) {
        if (op !== Op.ImageTexelPointer || !isOwnVariable(memory.rootOf(args[0]))) return;
        const image = pointeeOf(typeOf(args[0]));
        if (image) args[0] = cursor.before.emit(Op.Load, image, [args[0]]);
      },
    });
  },
};

/** Gives each texel pointer the descriptor that its image was loaded from, or failing that a variable. */
export const addressTexelImages: Pass = {
  name: "address-texel-images",
  run: (program) =>
    transform(program, {
      node({ op, args }, cursor) {
        if (op !== Op.ImageTexelPointer || typeOf(args[0]).op !== Op.TypeImage) return false;
        const image = resolve(args[0]);
        const descriptor = sourceOfLoaded(program, image, StorageClass.UniformConstant, cursor.before);
        args[0] = descriptor ?? cursor.variable(typeOf(image));
        if (!descriptor) cursor.before.emit(Op.Store, null, [args[0], image]);
        return true;
      },
    }),
};
