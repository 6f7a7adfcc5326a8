import fc from "fast-check";
import { expect, it } from "vitest";
import { Op, parse, SpirvError } from "../../src/index.js";
import { damage, instruction, moduleOf, randomModule } from "../support/random-module.js";

const check = (property) => fc.assert(property, { seed: 3, numRuns: 400 });

it("writes back random instructions word for word, also through a clone", () => {
  check(
    fc.property(fc.nat(), (seed) => {
      const words = randomModule(seed);
      expect(parse(words).assemble()).toEqual(words);
      expect(parse(words).clone().assemble()).toEqual(words);
    }),
  );
});

it("keeps the order of structural instructions however they are jumbled", () => {
  const pieces = fc.constantFrom(
    instruction(Op.Capability, 1),
    instruction(Op.MemoryModel, 0, 1),
    instruction(Op.Name, 1, 0),
    instruction(Op.TypeVoid, 1),
    instruction(Op.NoLine),
    instruction(65000, 1),
    instruction(Op.Function, 1, 2, 0, 3),
    instruction(Op.FunctionParameter, 1, 4),
    instruction(Op.Label, 5),
    instruction(Op.Return),
    instruction(Op.FunctionEnd),
    instruction(Op.GraphARM, 1, 6),
  );
  check(
    fc.property(fc.array(pieces, { maxLength: 24, size: "max" }), (list) => {
      const words = moduleOf(list);
      expect(parse(words).clone().assemble()).toEqual(words);
    }),
  );
});

it("either refuses a damaged module, with a place, or writes it back", () => {
  let refused = 0;
  check(
    fc.property(fc.nat(), (seed) => {
      const words = damage(randomModule(seed), seed);
      let module;
      try {
        module = parse(words);
      } catch (error) {
        expect(error).toBeInstanceOf(SpirvError);
        expect(error.wordOffset).toBeLessThan(words.length);
        refused++;
        return;
      }
      expect(module.assemble()).toEqual(words);
      expect(JSON.stringify(module.allInstructions())).toContain("opcode");
    }),
  );
  expect(refused).toBeGreaterThan(20);
  expect(refused).toBeLessThan(380);
});
