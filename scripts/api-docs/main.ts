// Writes docs/api/ from the doc comments, a page for each entry point. With --check, only says whether it is current.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { format, resolveConfig } from "prettier";
import ts from "typescript";
import { entries } from "../entries.js";
import { commentOf, EntryWriter, isGenerated } from "./entry.js";
import { Surface, type Item } from "./surface.js";

/** The sections of a page in order, each with the files whose exports it takes. */
const TOPICS: [title: string, files: RegExp][] = [
  ["Assembly text", /^text\//],
  ["Validation", /^validate\//],
  ["Programs and nodes", /^ir\/(?!print|cursor|node-|pass-|facts|legalize|rewrite|buffers|walk|visit|clone)/],
  ["Lint", /^lint\//],
  ["Optimization", /^optimize\//],
  ["Linking", /^link\//],
  ["Reflection", /^reflect\//],
  ["Edits", /^edit\//],
  ["Comparing", /^diff\//],
  ["Modules", /^(module|binary)\//],
  ["Errors and limits", /^(error|limits)\./],
  ["Grammar", /^spec\//],
  ["Builder", /^builder\/(?!types\.|values\.)/],
  ["Types and values", /^builder\//],
  ["Writing a pass", /^ir\/(?!print)/],
  ["Printing", /^ir\/print\//],
  ["Passes", /^passes\//],
  ["Analyses", /^analysis\//],
  ["WGSL", /^wgsl\//],
  ["Running", /^run\//],
  ["Plugin", /^vite\//],
];

const GENERATED =
  "The specification's enums, each with a member for every enumerant, named as it is there: `Op.IAdd` is `OpIAdd`. " +
  "`OpClass` and `OperandKind` name the grammar's own classes and kinds. See [the grammar](../grammar.md).";

const surface = new Surface(entries.map(({ source }) => source));
const pages = entries.map((entry) => ({ ...entry, items: surface.exportsOf(entry.source) }));
const exported = new Set(pages.flatMap(({ items }) => items));
const problems: string[] = [];

const byName = (a: Item, b: Item): number => a.name.localeCompare(b.name, "en");
/** Functions and classes come first, and types last. */
const rankOf = (item: Item): number =>
  Number(item.declarations.every((it) => ts.isInterfaceDeclaration(it) || ts.isTypeAliasDeclaration(it)));
const isGrammarEnum = (item: Item): boolean => isGenerated(item) && ts.isEnumDeclaration(item.declarations[0]);
const topicOf = (item: Item): string => TOPICS.find(([, files]) => files.test(item.file))![0];

function pageOf({ specifier, items }: (typeof pages)[number]): string {
  const writer = new EntryWriter(surface, exported);
  const write = (item: Item): string => {
    const comment = item.declarations.flatMap(commentOf);
    // Options and parts are explained by what takes them.
    if (comment.length === 0 && exported.has(item) && !/(Options|Parts)$/.test(item.name))
      problems.push(`${item.name} has no doc comment (src/${item.file.replace(".d.ts", ".ts")})`);
    return isGenerated(item) && ts.isInterfaceDeclaration(item.declarations[0])
      ? [`### ${item.name}`, ...comment].join("\n\n")
      : writer.write(item);
  };
  // A git host numbers the headings that differ only in case.
  const taken = new Map<string, number>();
  const anchor = (heading: string): string => {
    const slug = heading.toLowerCase().replaceAll(" ", "-");
    const count = taken.get(slug) ?? 0;
    taken.set(slug, count + 1);
    return count === 0 ? `#${slug}` : `#${slug}-${count}`;
  };

  const [contents, body]: string[][] = [[], []];
  for (const [title] of TOPICS) {
    const own = items.filter((it) => !isGrammarEnum(it) && topicOf(it) === title);
    if (own.length === 0) continue;
    own.sort((a, b) => rankOf(a) - rankOf(b) || byName(a, b));
    const section = `**[${title}](${anchor(title)}):**`;
    contents.push(`- ${section} ${own.map(({ name }) => `[${name}](${anchor(name)})`).join(", ")}`);
    body.push(`## ${title}`, ...own.map(write));
  }
  const enums = items.filter(isGrammarEnum).sort(byName);
  if (enums.length > 0) {
    contents.push(`- **[Enums](${anchor("Enums")})**`);
    body.push("## Enums", GENERATED, enums.map(({ name }) => `\`${name}\``).join(", "));
  }
  // Writing one may mention more, which the loop then reaches.
  const helpers: string[] = [];
  for (const item of writer.mentioned) if (!exported.has(item) && !isGenerated(item)) helpers.push(write(item));
  if (helpers.length > 0) body.push("## Helper types", "The signatures above use these. They are not exported.");

  const others = pages.filter((it) => it.specifier !== specifier).map((it) => `[${it.specifier}](${it.bundle}.md)`);
  const intro = `Written from the doc comments by \`npm run docs\`. The other entry points: ${others.join(", ")}.`;
  return [`# API of \`${specifier}\``, intro, contents.join("\n"), ...body, ...helpers].join("\n\n");
}

const { check } = parseArgs({ options: { check: { type: "boolean" } } }).values;
if (!check) mkdirSync("docs/api", { recursive: true });
for (const page of pages) {
  const filepath = `docs/api/${page.bundle}.md`;
  const text = await format(pageOf(page), { ...(await resolveConfig(filepath)), filepath });
  if (!check) writeFileSync(filepath, text);
  else if (!existsSync(filepath) || readFileSync(filepath, "utf8") !== text)
    problems.push(`${filepath} is out of date; run \`npm run docs\``);
}
for (const problem of new Set(problems)) console.error(problem);
if (problems.length > 0) process.exitCode = 1;
