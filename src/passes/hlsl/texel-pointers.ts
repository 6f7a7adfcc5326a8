// `OpImageTexelPointer` takes the address of an image, which keeps a local copy of that image from being promoted. So
// while HLSL is legalized it takes the image itself, and gets an address again at the end.
//
//   store x, (load image)        after the first pass:    texelPointer (load x), uv
//   texelPointer x, uv           after `promote`:         texelPointer (load image), uv
//                                after the second pass:   texelPointer image, uv
//
// The program is not valid between the two. They do not touch a texel pointer that is given a descriptor already.
import { isVariableIn, Memory } from "../../ir/facts/memory.js";
import { asImageTexelPointer } from "../../ir/generated/operands.js";
import type { Pass } from "../../ir/pass-manager.js";
import { pointeeOf } from "../../ir/types.js";
import { typeOf } from "../../ir/values.js";
import { transform } from "../../ir/visit.js";
import { replaceArg } from "../../ir/walk.js";
import { Op, StorageClass } from "../../spec/generated/enums.js";
import { addressOfLoaded } from "./fix-pointers.js";

/** `addressTexelImages` must follow before the program is written. */
export const loadTexelImages: Pass = {
  name: "load-texel-images",
  run(program) {
    const memory = new Memory(program);
    return transform(program, {
      node(node, cursor) {
        if (node.op !== Op.ImageTexelPointer) return;
        const { image } = asImageTexelPointer(node);
        const root = memory.rootOf(image);
        const type = pointeeOf(typeOf(image));
        if (type && (isVariableIn(root, StorageClass.Function) || isVariableIn(root, StorageClass.Private)))
          replaceArg(node, image, cursor.before.emit(Op.Load, type, [image]));
      },
    });
  },
};

/** Gives each texel pointer the descriptor that its image was loaded from, or failing that a variable. */
export const addressTexelImages: Pass = {
  name: "address-texel-images",
  run: (program) =>
    transform(program, {
      node(node, cursor) {
        if (node.op !== Op.ImageTexelPointer) return false;
        const { image } = asImageTexelPointer(node);
        if (typeOf(image).op !== Op.TypeImage) return false;
        const descriptor = addressOfLoaded(program, image, StorageClass.UniformConstant, cursor.before);
        const address = descriptor ?? cursor.variable(typeOf(image));
        if (!descriptor) cursor.before.emit(Op.Store, null, [address, image]);
        replaceArg(node, image, address);
        return true;
      },
    }),
};
