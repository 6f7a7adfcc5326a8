// Finds the examples in the manual and in doc comments.
import { readdirSync, readFileSync } from "node:fs";

const filesUnder = (folder, extension) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(extension))
    .map((name) => `${folder}/${name}`);

const lineAt = (text, index) => text.slice(0, index).split("\n").length;

/** Every ```ts block of README.md and docs/. Each is a whole program. docs/api only repeats the doc comments. */
export function manualExamples() {
  const manual = filesUnder("docs", ".md").filter((path) => !path.startsWith("docs/api/"));
  const pages = [...readdirSync(".").filter((name) => name === "README.md"), ...manual];
  return pages.flatMap((path) => {
    const text = readFileSync(path, "utf8");
    return [...text.matchAll(/^ *```(?:ts|typescript)\r?\n(.*?)^ *```/gms)].map((block) => ({
      place: `${path}:${lineAt(text, block.index)}`,
      code: block[1],
    }));
  });
}

/** Every example tag of src/. Each is plain statements, with no imports. */
export function commentExamples() {
  return filesUnder("src", ".ts").flatMap((path) => {
    const text = readFileSync(path, "utf8");
    return [...text.matchAll(/@example\b(.*?)(?=\*\/|^\s*\* @\w)/gms)].map((tag) => ({
      place: `${path}:${lineAt(text, tag.index)}`,
      code: tag[1].replace(/^[ \t]*\* ?/gm, "").replace(/^\s*```\w*\s*$/gm, ""),
    }));
  });
}
