// Holds the constant folder and the runner to lavapipe: an error that the two share would cancel out in other tests.
import { expect, test } from "vitest";
import { validate } from "../../src/index.js";
import { differences, folded, inputsFor, kernelOf, onValues, resultsOf, runnerOf } from "./operation-kernel.js";
import type { Operation } from "./operations.js";
import { run } from "./vulkan.js";

export function testOnDevice(operations: Operation[]) {
  test.each(operations.filter((it) => !it.isRare))("$title", (operation) => {
    const [isUndefined, isOpen] = [operation.isUndefined, operation.isOpen].map((it) => onValues(operation, it));
    const inputs = inputsFor(operation.types, 1200).filter((it) => !isUndefined(it));
    const words = kernelOf(operation);
    expect(validate(words, { env: "vulkan1.3" })).toEqual([]);
    const device = resultsOf(
      operation,
      inputs,
      (buffer, count) => run(words, { buffers: [buffer], groups: [count] })[0],
    );
    const constants = inputs.map((it) => folded(operation, it));
    const theirs = device.map((it, i) => (isOpen(inputs[i]) || (operation.isLoose && !constants[i]) ? undefined : it));
    expect(theirs.filter(Boolean).length).toBeGreaterThan(1);
    expect(differences(operation, inputs, constants, theirs, true), "folded").toEqual([]);
    for (const check of [false, true]) {
      const ours = resultsOf(operation, inputs, runnerOf(words, check));
      expect(differences(operation, inputs, ours, theirs, true), check ? "checked" : "unchecked").toEqual([]);
    }
  });
}
