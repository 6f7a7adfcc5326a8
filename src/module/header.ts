// The header of a `Module`.
import type { WordWriter } from "../binary/writer.js";
import { majorOf, minorOf, versionWord } from "../spec/env.js";
import { GRAMMAR_VERSION, MAGIC } from "../spec/generated/tables.js";
import { generatorName, toolOf } from "../spec/names.js";
import { disassemble } from "../text/disassemble.js";

/** The words of a module's header that follow the magic number. */
export class Header {
  constructor(
    /** As it is stored: 0x00010600 for 1.6. */
    public version = versionWord(GRAMMAR_VERSION.major, GRAMMAR_VERSION.minor),
    /** The registered tool in the upper half, and its version in the lower. */
    public generator = 0,
    /** Every id is below this. Writing a module raises it to cover new ids, and never lowers it. */
    public bound = 1,
    public schema = 0,
  ) {}

  get versionMajor(): number {
    return majorOf(this.version);
  }

  get versionMinor(): number {
    return minorOf(this.version);
  }

  setVersion(major: number, minor: number): void {
    this.version = versionWord(major, minor);
  }

  /** The tool that wrote the module, if it is registered with Khronos. */
  get generatorName(): string | undefined {
    return generatorName(toolOf(this.generator));
  }

  clone(): Header {
    return new Header(this.version, this.generator, this.bound, this.schema);
  }

  assemble(): Uint32Array {
    return Uint32Array.of(MAGIC, this.version, this.generator, this.bound, this.schema);
  }

  assembleInto(writer: WordWriter): void {
    writer.push(MAGIC);
    writer.push(this.version);
    writer.push(this.generator);
    writer.push(this.bound);
    writer.push(this.schema);
  }

  /** The comment that starts a disassembly. */
  disassemble(): string {
    return disassemble(this.assemble()).trimEnd();
  }
}
