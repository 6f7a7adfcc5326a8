// The entry points of the disassembler. It walks the module, names its ids, and prints line after line.
import { checkInstructionCount, HeaderWord, toWords, type Input } from "../binary/input.js";
import { withScratch, type Reusable } from "../binary/scratch.js";
import { Walker, type Code } from "../binary/walker.js";
import { SpirvError } from "../error.js";
import { MAX_ANALYZED_INSTRUCTIONS, MAX_STRING_BYTES, MAX_TEXT_BYTES } from "../limits.js";
import { majorOf, minorOf } from "../spec/env.js";
import { OperandKind } from "../spec/generated/kinds.js";
import { generatorName, toolOf, toolVersionOf } from "../spec/names.js";
import { FriendlyNames } from "./friendly-names.js";
import { LinePrinter, type LineSpan, type LineStyle } from "./print-lines.js";
import { OperandPrinter } from "./print-operands.js";
import { StringRule } from "./print-string.js";
import { TextBuffer } from "./text-buffer.js";

/** The defaults give what `spirv-dis` writes into a pipe. */
export interface DisassembleOptions {
  /** Print ids as numbers, not as names. Default: false. */
  rawId?: boolean;
  /** Start with the module's header, as comments. Default: true. */
  header?: boolean;
  /** Line up the opcodes. Default: true. */
  indent?: boolean;
  /** Indent blocks by their structured control flow. Default: false. */
  nestedIndent?: boolean;
  /** Print blocks in the order of their control flow; the text then assembles in that order. Default: false. */
  reorderBlocks?: boolean;
  /** End each line with the instruction's byte offset. Default: false. */
  offsets?: boolean;
  /** Add section headings, and show each id's decorations where it is defined. Default: false. */
  comment?: boolean;
  /** Add ANSI colour codes. Implies `terminal`. Default: false. */
  color?: boolean;
  /** Print strings that hold control characters as raw words, so that a module cannot drive a terminal. Default: false. */
  terminal?: boolean;
  /** @internal Gets each instruction's place in the text. It needs `header`, without which the text may shift. */
  spans?: LineSpan[];
}

/** Text is seldom longer than this, so the buffer seldom grows. */
const BYTES_PER_WORD = 14;

const decoder = /* @__PURE__ */ new TextDecoder("utf-8", { fatal: true });

function lineStyle(options: DisassembleOptions): LineStyle {
  const { indent = true, nestedIndent = false, reorderBlocks = false, offsets = false, comment = false } = options;
  return { indent, nestedIndent, reorderBlocks, offsets, comment, spans: options.spans };
}

function writeHeader(out: TextBuffer, words: Uint32Array): void {
  const tool = toolOf(words[HeaderWord.Generator]);
  out.ascii("; SPIR-V\n; Version: ");
  out.decimal(majorOf(words[HeaderWord.Version]));
  out.ascii(".");
  out.decimal(minorOf(words[HeaderWord.Version]));
  out.ascii("\n; Generator: ");
  out.ascii(generatorName(tool) ?? `Unknown(${tool})`);
  out.ascii("; ");
  out.decimal(toolVersionOf(words[HeaderWord.Generator]));
  out.ascii("\n; Bound: ");
  out.decimal(words[HeaderWord.Bound]);
  out.ascii("\n; Schema: ");
  out.decimal(words[HeaderWord.Schema]);
  out.ascii("\n");
}

/** The assembler reads CR LF in strings as LF if the first line ends that way, so such a text gets an empty line first. */
function protectLineEnds(out: TextBuffer): void {
  if (out.length === 0 || out.bytes[out.bytes.indexOf(0x0a) - 1] !== 0x0d) return;
  out.reserve(1);
  out.bytes.copyWithin(1, 0, out.length++)[0] = 0x0a;
}

/** Each method gives a view of its text, which lasts until the disassembler is released. */
class Disassembler implements Reusable {
  private readonly out = new TextBuffer();
  private readonly names = new FriendlyNames();
  private readonly walker = new Walker();

  module(words: Uint32Array, options: DisassembleOptions, rules: StringRule, maxBytes: number): Uint8Array {
    const { out } = this;
    if (options.nestedIndent || options.reorderBlocks || options.comment)
      checkInstructionCount([words], MAX_ANALYZED_INSTRUCTIONS, "nested, reordered or commented text");
    out.reset(BYTES_PER_WORD * words.length, maxBytes);
    this.print(options, rules, this.walker.start(words).walkAll().hasUnknownWords);
    return out.bytes.subarray(0, out.length);
  }

  code(code: Code): Uint8Array {
    const { out, names } = this;
    out.reset(BYTES_PER_WORD * code.words.length, MAX_STRING_BYTES);
    names.reset(0, 0);
    const operands = new OperandPrinter(out, names, code, undefined, false, StringRule.Utf8);
    if (code.kinds[0] !== OperandKind.Opcode) {
      operands.list(0, 0, code.words.length);
      return out.bytes.subarray(1, out.length); // without the space before the first operand
    }
    new LinePrinter(out, names, code, operands, lineStyle({ indent: false })).print(0);
    return out.bytes.subarray(0, out.length - 1);
  }

  release(): boolean {
    return this.out.release() && this.names.release() && this.walker.release();
  }

  /** With `pinIds` the text asks the assembler to keep each id's number, because raw words may depend on them. */
  private print(options: DisassembleOptions, rules: StringRule, pinIds: boolean): void {
    const { out, names, walker } = this;
    const { rawId = false, header = true, color = false, terminal = false } = options;
    if (color || terminal) rules |= StringRule.Utf8 | StringRule.NoControls;
    names.reset(walker.words[HeaderWord.Bound], walker.words.length);
    if (!rawId && !pinIds) names.collect(walker);
    if (header) writeHeader(out, walker.words);
    if (pinIds) out.ascii("; spirts: preserve-numeric-ids\n");

    const operands = new OperandPrinter(out, names, walker, walker, color, rules);
    new LinePrinter(out, names, walker, operands, lineStyle(options)).print();
    if (operands.hasRawIds && !pinIds) {
      out.length = 0;
      options.spans?.splice(0);
      this.print(options, rules, true);
    } else if (!header) protectLineEnds(out);
  }
}

/**
 * A module as assembly text, the same as `spirv-dis` prints. The module need not be valid.
 * What has no exact spelling, such as an unknown opcode or a string that is not UTF-8, is written as raw `!` words.
 * @throws {SpirvError} if the input is no well-formed binary, or the text is too long for a string
 * @example
 * const words = assemble("%1 = OpTypeInt 32 0\n%2 = OpConstant %1 7");
 * assert.equal(disassemble(words, { header: false, indent: false }), "%uint = OpTypeInt 32 0\n%uint_7 = OpConstant %uint 7\n");
 */
export function disassemble(input: Input, options: DisassembleOptions = {}): string {
  const words = toWords(input);
  const print = (rules: StringRule): string =>
    withScratch((scratch) =>
      decoder.decode(scratch.object(Disassembler).module(words, options, rules, MAX_STRING_BYTES)),
    );
  try {
    return print(StringRule.AnyBytes);
  } catch (error) {
    // Strings are nearly always UTF-8, and the decoder checks that much faster than the printer can.
    if (error instanceof SpirvError) throw error;
    return print(StringRule.Utf8);
  }
}

/**
 * Like `disassemble`, but as UTF-8, which is quicker to write to a file. A string that is not UTF-8 keeps its bytes.
 * @example
 * const bytes = disassembleBytes(assemble("OpNop"), { header: false, indent: false });
 * assert.equal(new TextDecoder().decode(bytes), "OpNop\n");
 */
export function disassembleBytes(input: Input, options: DisassembleOptions = {}): Uint8Array {
  const words = toWords(input);
  return withScratch((scratch) =>
    scratch.object(Disassembler).module(words, options, StringRule.AnyBytes, MAX_TEXT_BYTES).slice(),
  );
}

/** Whole instructions with no header, or bare operands: with raw ids, no indent and no final newline. */
export function disassembleCode(code: Code): string {
  if (code.words.length === 0) return "";
  return withScratch((scratch) => decoder.decode(scratch.object(Disassembler).code(code)));
}
