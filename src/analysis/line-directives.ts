// What a compiler calls each line of a source, once `#line` has had its say.

/** Per line of the text, from 0: the file and the line that debug information gives for it. Line 0 is none. */
export interface Numbering {
  files: Uint32Array;
  lines: Uint32Array;
}

const DIRECTIVE = /^\s*#\s*line\s+(\S+)(?:\s+"([^"]*)")?/;

/** `fileNamed` gives the number of a file, and `name` is the text's own. */
export function numberLines(text: string, name: string, fileNamed: (name: string) => number): Numbering {
  const code = text.replace(/\/\/.*|\/\*[^]*?(?:\*\/|$)|"[^"\n]*"/g, (it) =>
    it[0] === '"' ? it : it.replace(/[^\n]+/g, " "),
  );
  // Before 3.30, desktop GLSL gives the number to the directive itself, not to the line after it.
  const [, version, es] = /^[ \t]*#[ \t]*version\s+(\d+)([ \t]+es)?/m.exec(code) ?? [];
  const skip = version && !es && version !== "100" && Number(version) < 330 ? 1 : 0;
  const rows = code.split("\n");
  const [files, lines] = [new Uint32Array(rows.length), new Uint32Array(rows.length)];
  let [file, line] = [fileNamed(name), 1];
  rows.forEach((row, index) => {
    const [directive, number, other] = DIRECTIVE.exec(row) ?? [];
    if (directive) {
      // A number that a macro stands for leaves the lines after it unknown.
      line = /^\d+$/.test(number) ? Number(number) + skip : NaN;
      if (other !== undefined) file = fileNamed(other);
      return;
    }
    files[index] = file;
    // Numbers may come twice, and then the line with code is the one that is meant.
    lines[index] = /^\s*(?:#|$)/.test(row) ? 0 : line;
    line++;
  });
  return { files, lines };
}
