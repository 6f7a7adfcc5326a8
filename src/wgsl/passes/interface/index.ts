// Turns the Input and Output variables of each entry point into its parameters and its result.
//
//   in vec2 uv; out vec4 color;               @fragment
//   void main() {                       =>    fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
//     color = vec4(uv, 0, 1);                   return vec4f(uv, 0, 1);
//   }                                         }
//
// A variable that other functions refer to becomes `Private`: the entry point fills it first, or reads it at each return.
// No location moves, and no component within one.
import { NodeBuilder } from "../../../ir/node-builder.js";
import { bodyOf } from "../../../ir/nodes.js";
import { BuiltIn } from "../../../spec/generated/enums.js";
import type { Translation, WgslPass } from "../../translation.js";
import { BuiltInInputs, updateFunctionType } from "./built-ins.js";
import { describeEntry } from "./describe.js";
import { matchStages } from "./match-stages.js";
import { Modes } from "./modes.js";
import { outputsOf } from "./outputs.js";
import { addParameters } from "./parameters.js";
import { dropPointSize } from "./point-size.js";
import { addResult } from "./result.js";
import { slotsOf } from "./slots.js";
import { InterfaceVariables, isUsed, PrivateCopies } from "./variables.js";

/** What the entry points share. */
export interface InterfaceContext {
  readonly translation: Translation;
  readonly builtIns: BuiltInInputs;
  readonly copies: PrivateCopies;
}

export const lowerInterfaces: WgslPass = (translation) => {
  const { program } = translation;
  const signatures = new InterfaceVariables(translation).signatures();
  new Modes(translation).apply(signatures);

  const stages = signatures.map((signature) => {
    const { entry } = signature;
    // What a vertex shader declares is its buffers' layout, read or not.
    const read =
      entry.stage === "vertex" ? signature.inputs : signature.inputs.filter((part) => isUsed(signature, part));
    const inputs = slotsOf(translation, read, entry.stage === "fragment");
    return { signature, entry, inputs, outputs: slotsOf(translation, signature.outputs, false) };
  });
  if (stages.length > 1)
    matchStages(
      stages.filter(({ entry }) => entry.stage === "vertex").map(({ outputs }) => outputs),
      stages.filter(({ entry }) => entry.stage === "fragment").map(({ inputs }) => inputs),
    );

  const context = { translation, builtIns: new BuiltInInputs(translation), copies: new PrivateCopies(translation) };
  for (const { signature, entry, inputs, outputs } of stages) {
    const [stray] = entry.stage === "compute" ? [...inputs, ...outputs] : [];
    if (stray) translation.refuse(stray.leaves[0].origin, "a compute shader has no locations", "use a buffer");
    for (const part of signature.outputs)
      if (part.builtIn === BuiltIn.PointSize && isUsed(signature, part) && part.variable!.replacement === null)
        dropPointSize(translation, part);

    const start = new NodeBuilder(program, []);
    addParameters(context, signature, inputs, start);
    addResult(context, signature, outputsOf(translation, signature, outputs), start);
    const body = bodyOf(entry.fn);
    if (start.nodes.length > 0) body.nodes = start.nodes.concat(body.nodes);
    updateFunctionType(program, entry.fn);
    describeEntry(entry, inputs, outputs);
  }
  context.copies.retypePointers();
};
