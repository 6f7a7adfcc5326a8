// The shortest text that means the same as the writer's.
//
//   fn shade(color: vec4f) -> vec4f {      fn a(b:vec4f)->vec4f{return b*.5;}
//     return color * 0.5;
//   }
import { Lines } from "../writer/lines.js";
import { rename } from "./rename.js";
import { isOptional, needsSpace, shortNumber, tokensOf } from "./tokens.js";

/** With `keepsLines`, each line that was written for a node still starts a line. Otherwise there is only one. */
export function minify({ texts, nodes }: Lines, entryPoints: readonly string[], keepsLines: boolean): Lines {
  const tokens = tokensOf(texts);
  const aliases = rename(tokens, entryPoints);
  const short = new Lines();
  let [text, before, first, last] = ["", "", 0, 0];
  tokens.forEach((token, i) => {
    if (isOptional(token.text, tokens[i + 1]?.text)) return;
    if (keepsLines && token.line !== last && nodes[token.line] !== null) {
      if (text !== "") short.add(text, 0, nodes[first]);
      [text, before, first] = ["", "", token.line];
    }
    if (/^\d/.test(token.text)) token.text = shortNumber(token.text);
    text += needsSpace(before, token) ? ` ${token.text}` : token.text;
    [before, last] = [token.text, token.line];
  });
  short.add(text + aliases, 0, nodes[first]);
  return short;
}
