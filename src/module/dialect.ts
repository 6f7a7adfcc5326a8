// The version, capabilities, extensions and memory model of a module, as one value.
import type { Input } from "../binary/input.js";
import { SpirvError } from "../error.js";
import { Op } from "../spec/generated/enums.js";
import { Section, sectionOf } from "../spec/sections.js";
import { DialectFields, type DialectParts } from "./dialect-fields.js";
import { Instruction } from "./instruction.js";
import { Operand } from "./operand.js";
import { readInstructions } from "./parse.js";

/**
 * What a module says about the SPIR-V that it is written in, apart from any id.
 * @example
 * const dialect = Dialect.of(assemble('OpCapability Shader OpExtension "SPV_KHR_multiview" OpMemoryModel Logical GLSL450'));
 * assert.ok(dialect.capabilities.has(Capability.Shader));
 * assert.deepEqual(dialect.extensionInsts().map(String), ['OpExtension "SPV_KHR_multiview"']);
 */
export class Dialect extends DialectFields {
  /** Reads the start of a module, which must have an `OpMemoryModel`. */
  static of(input: Input): Dialect {
    const dialect = new Dialect();
    let models: readonly Operand[] | undefined;
    const header = readInstructions(input, (instruction) => {
      const { opcode } = instruction;
      if (opcode === Op.Capability) dialect.capabilities.add(instruction.operands[0].unwrap("Capability"));
      if (opcode === Op.Extension) dialect.extensions.add(instruction.operands[0].unwrap("LiteralString"));
      if (opcode === Op.MemoryModel) models = instruction.operands;
      return !models || sectionOf(opcode) !== Section.TypesGlobalValues;
    });
    if (!models) throw new SpirvError("module/memory-model", "the module has no OpMemoryModel");
    dialect.versionMajor = header.versionMajor;
    dialect.versionMinor = header.versionMinor;
    dialect.addressingModel = models[0].unwrap("AddressingModel");
    dialect.memoryModel = models[1].unwrap("MemoryModel");
    return dialect;
  }

  /** An `OpCapability` for each capability, by number. */
  capabilityInsts(): Instruction[] {
    const sorted = [...this.capabilities].sort((a, b) => a - b);
    return sorted.map((it) => Instruction.of(Op.Capability, { operands: [Operand.Capability(it)] }));
  }

  /** An `OpExtension` for each extension, by name. */
  extensionInsts(): Instruction[] {
    return [...this.extensions]
      .sort()
      .map((it) => Instruction.of(Op.Extension, { operands: [Operand.LiteralString(it)] }));
  }

  memoryModelInst(): Instruction {
    const operands = [Operand.AddressingModel(this.addressingModel), Operand.MemoryModel(this.memoryModel)];
    return Instruction.of(Op.MemoryModel, { operands });
  }

  clone(): Dialect {
    return new Dialect(this);
  }

  equals(other: Dialect): boolean {
    return this.toString() === other.toString();
  }

  /** Assembly text that declares it. */
  override toString(): string {
    const instructions = [...this.capabilityInsts(), ...this.extensionInsts(), this.memoryModelInst()];
    return [`; Version: ${this.versionMajor}.${this.versionMinor}`, ...instructions].join("\n");
  }

  toJSON(): Required<DialectParts> {
    const { versionMajor, versionMinor, addressingModel, memoryModel } = this;
    const [capabilities, extensions] = [[...this.capabilities], [...this.extensions]];
    return { versionMajor, versionMinor, capabilities, extensions, addressingModel, memoryModel };
  }
}
