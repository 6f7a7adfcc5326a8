// Draws control flow for Graphviz.
import { checkInstructionCount, HeaderWord, toWords, type Input } from "../binary/input.js";
import type { Code } from "../binary/walker.js";
import { MAX_ANALYZED_INSTRUCTIONS, MAX_STRING_BYTES } from "../limits.js";
import type { Block } from "../module/function.js";
import { parse } from "../module/parse.js";
import { FriendlyNames } from "../text/friendly-names.js";
import { branchTargets, mergeInstruction } from "./cfg.js";
import { faultAt } from "./fault.js";

/** The edges to the operands of a merge instruction. */
const DECLARED_EDGES = [
  { role: "merge", style: "dashed" },
  { role: "continue", style: "dotted" },
];

const legend = ({ role, style }: (typeof DECLARED_EDGES)[number]): string => {
  const ends = [`legend_${role}_src`, `legend_${role}_dest`];
  const nodes = ends.map((end) => `${end} [shape=plaintext, label=""];\n`).join("");
  return `${nodes}${ends.join(" -> ")} [label=" ${role}",style=${style}];\n`;
};

/** Friendly names hold only ASCII letters, digits and underscores, so they need no escaping anywhere. */
export function namesIn(store: Code): (id: number) => string {
  const names = new FriendlyNames();
  names.reset(store.words[HeaderWord.Bound], store.words.length);
  names.collect(store);
  const { text } = names;
  const decoder = new TextDecoder();
  return (id) => {
    const piece = names.pieceOf(id);
    return decoder.decode(text.bytes.subarray(piece, piece + text.pieceLength(piece)));
  };
}

function edges(from: number, block: Block): string {
  const declared = mergeInstruction(block)?.usedIds() ?? [];
  const lines = branchTargets(block).map((to) => `${from} -> ${to};\n`);
  declared.forEach((to, i) => lines.push(`${from} -> ${to} [style=${DECLARED_EDGES[i].style}];\n`));
  return lines.join("");
}

/**
 * The control flow of every function in Graphviz's dot language, as `spirv-cfg` draws it. Blocks have the names that
 * `disassemble` gives them. The module need not be valid: a branch to nowhere leads to a node of its own.
 * @throws {SpirvError} if the input is no well-formed binary, a switch cannot be read, or the text is too long for a string
 * @example
 * const words = assemble("%1 = OpFunction %2 None %3  %4 = OpLabel  OpBranch %5  %5 = OpLabel  OpReturn  OpFunctionEnd");
 * assert.match(cfgToDot(words), /^4 -> 5;$/m);
 */
export function cfgToDot(input: Input): string {
  const words = toWords(input);
  checkInstructionCount([words], MAX_ANALYZED_INSTRUCTIONS, "a graph");
  let nameOf: ((id: number) => string) | undefined;
  let dot = `digraph {\n${DECLARED_EDGES.map(legend).join("")}`;
  for (const { def, blocks } of parse(words).functions) {
    nameOf ??= namesIn(def!.store);
    for (const block of blocks) {
      const id = block.label!.resultId!;
      const rest = block === blocks[0] ? `\nFn ${nameOf(def!.resultId!)} entry", shape=box` : '"';
      const lines = `${id} [label="${nameOf(id)}${rest}];\n${edges(id, block)}`;
      if (dot.length + lines.length > MAX_STRING_BYTES) {
        throw faultAt(
          block.label!,
          "text/too-large",
          `%${id} takes the graph past ${MAX_STRING_BYTES} bytes, the limit for a string`,
        );
      }
      dot += lines;
    }
  }
  return `${dot}}\n`;
}
