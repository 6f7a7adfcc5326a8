// Highlighting, for assembly and for the C-like languages that shaders are written in.
import { HighlightStyle, StreamLanguage, syntaxHighlighting, type StringStream } from "@codemirror/language";
import { tags } from "@lezer/highlight";

export const colors = syntaxHighlighting(
  HighlightStyle.define([
    { tag: tags.keyword, color: "var(--tok-op)" },
    { tag: tags.variableName, color: "var(--tok-id)" },
    { tag: tags.atom, color: "var(--tok-enum)" },
    { tag: tags.number, color: "var(--tok-number)" },
    { tag: tags.string, color: "var(--tok-string)" },
    { tag: tags.comment, color: "var(--tok-comment)" },
  ]),
);

/** A token that can span lines. */
interface Long {
  opener: string;
  style: string;
  /** Skips to its end or that of the line, and says whether it is closed. */
  skip(stream: StringStream): boolean;
}

function language(long: Long, tokens: [RegExp, string | null][]): StreamLanguage<{ isOpen: boolean }> {
  return StreamLanguage.define({
    startState: (): { isOpen: boolean } => ({ isOpen: false }),
    token(stream, state) {
      if (state.isOpen || stream.match(long.opener)) {
        state.isOpen = !long.skip(stream);
        return long.style;
      }
      if (stream.eatSpace()) return null;
      for (const [pattern, style] of tokens) if (stream.match(pattern)) return style;
      stream.next();
      return null;
    },
  });
}

function skipString(stream: StringStream): boolean {
  for (let char; (char = stream.next());) {
    if (char === '"') return true;
    if (char === "\\") stream.next();
  }
  return false;
}

function skipComment(stream: StringStream): boolean {
  if (stream.match(/^.*?\*\//)) return true;
  stream.skipToEnd();
  return false;
}

export const assembly = language({ opener: '"', style: "string", skip: skipString }, [
  [/^;[^]*/, "comment"],
  [/^%[^\s;"=]+/, "variableName"],
  [/^Op[A-Z]\w*/, "keyword"],
  [/^[-+!]?\d[\w.+-]*/, "number"],
  [/^\w+/, "atom"],
]);

export const shaderSource = language({ opener: "/*", style: "comment", skip: skipComment }, [
  [/^\/\/.*/, "comment"],
  [/^"[^"]*"/, "string"],
  [/^#\s*\w+/, "keyword"],
  [/^(?:if|else|for|while|do|switch|case|default|break|continue|return|discard|struct|const)\b/, "keyword"],
  [/^(?:layout|uniform|buffer|shared|in|out|inout|static|cbuffer|register)\b/, "keyword"],
  [/^(?:void|bool|u?int|float|half|double|[biud]?vec|d?mat)(?:\d(?:x\d)?)?\b/, "atom"],
  [/^\.?\d[\w.]*/, "number"],
  [/^\w+/, null],
]);

export const wgslSource = language({ opener: "/*", style: "comment", skip: skipComment }, [
  [/^\/\/.*/, "comment"],
  [/^@\w+/, "variableName"],
  [/^(?:if|else|for|while|loop|continuing|switch|case|default|break|continue|return|discard)\b/, "keyword"],
  [/^(?:fn|let|var|const|override|struct|alias|enable|requires|diagnostic)\b/, "keyword"],
  [/^(?:bool|[iuf]32|f16|(?:vec\d|mat\dx\d)[iufh]?|array|atomic|ptr|sampler(?:_comparison)?)\b/, "atom"],
  [/^texture_(?:depth_|storage_)?(?:multisampled_)?(?:\dd|cube)(?:_array)?\b/, "atom"],
  [/^(?:true\b|false\b|\d(?:[ep][-+]|[\w.])*)/, "number"],
  [/^\p{ID_Continue}+/u, null],
]);
