// The Markdown for one declared name.
import ts from "typescript";
import type { Item, Surface } from "./surface.js";

export const isGenerated = (item: Item): boolean => item.file.includes("/generated/");

const fenced = (code: string): string => `\`\`\`ts\n${code}\n\`\`\``;
const inline = (code: string): string => (code.includes("`") ? `\`\` ${code} \`\`` : `\`${code}\``);
const oneLine = (text: string): string => text.replace(/\s*\n\s*/g, " ");

/** The paragraphs and examples of a doc comment. */
export function commentOf(node: ts.Node): string[] {
  const comment = ts.getJSDocCommentsAndTags(node).findLast(ts.isJSDoc);
  if (!comment) return [];
  // TypeScript would start a tag at any @, also in an example's strings.
  const text = comment.getText().slice(3, -2);
  const [prose, ...tags] = text.replace(/^ *\* ?/gm, "").split(/^ ?(?=@\w)/m);
  const blocks = tags.map((tag) => {
    const [, name, rest] = /^@(\w+)\s*(.*?)\s*$/s.exec(tag)!;
    if (name === "example") return fenced(rest);
    const sentence = rest.replace(/\.?$/, ".");
    if (name === "returns") return `Returns ${sentence}`;
    return `${name === "throws" ? "Throws " : ""}${sentence.replace(/^\{?(\w+)\}?/, name === "param" ? "`$1`:" : "`$1`")}`;
  });
  return [prose.trim(), ...blocks].filter(Boolean);
}

const isPublic = (member: ts.Declaration): boolean =>
  !(ts.getCombinedModifierFlags(member) & ts.ModifierFlags.NonPublicAccessibilityModifier) &&
  !member.getText().startsWith("#");

/** A record with more members than this is a table, of which a few show the pattern. */
const MAX_MEMBERS = 40;

/** The ways to make an instance come first. */
const rankOf = (member: ts.Declaration): number =>
  ts.isConstructorDeclaration(member) ? 0 : ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Static ? 1 : 2;

type Container = ts.ClassDeclaration | ts.InterfaceDeclaration;
const isContainer = (node: ts.Node): node is Container =>
  ts.isClassDeclaration(node) || ts.isInterfaceDeclaration(node);

/** Writes entries, and notes which other declarations they name. */
export class EntryWriter {
  readonly mentioned = new Set<Item>();

  constructor(
    private readonly surface: Surface,
    private readonly exported: ReadonlySet<Item>,
  ) {}

  write(item: Item): string {
    return [`### ${item.name}`, ...item.declarations.flatMap((it) => this.declaration(it))].join("\n\n");
  }

  private declaration(node: ts.Declaration): string[] {
    const comment = commentOf(node);
    if (ts.isEnumDeclaration(node)) return [fenced(`enum ${node.name.text}`), ...comment, this.list(node.members)];
    if (ts.isVariableDeclaration(node)) return [fenced(this.variable(node)), ...comment];
    if (!isContainer(node)) return [fenced(this.code(node)), ...comment];
    const { bases, members } = this.flatten(node);
    const parameters = node.typeParameters ? `<${node.typeParameters.map((it) => this.code(it)).join(", ")}>` : "";
    const head = `${ts.isClassDeclaration(node) ? "class" : "interface"} ${node.name!.text}${parameters}`;
    const code = bases.length > 0 ? `${head} extends ${bases.join(", ")}` : head;
    // The heading says as much as a bare interface's first line.
    return [code === `interface ${node.name!.text}` ? "" : fenced(code), ...comment, this.list(members)];
  }

  private variable(node: ts.VariableDeclaration): string {
    const { name, type } = node;
    if (!type || !ts.isFunctionTypeNode(type)) return `const ${this.code(node)}`;
    const result = this.code(type.type);
    return `function ${name.getText()}${this.code(type).slice(0, -` => ${result}`.length)}: ${result}`;
  }

  /** A base that users cannot import has no entry, so its members count as those of what extends it. */
  private flatten(node: Container): { bases: string[]; members: ts.NamedDeclaration[] } {
    const bases: string[] = [];
    const own: ts.NamedDeclaration[] = [...node.members];
    const keyOf = (member: ts.NamedDeclaration): string => member.name?.getText() ?? "constructor";
    const overridden = new Set(own.map(keyOf));
    const inherited = this.surface.basesOf(node).flatMap((base) => {
      if ("kind" in base || this.exported.has(base) || isGenerated(base)) {
        bases.push("kind" in base ? this.code(base) : base.name);
        return [];
      }
      const flat = this.flatten(base.declarations.find(isContainer)!);
      bases.push(...flat.bases);
      return flat.members.filter((member) => !overridden.has(keyOf(member)));
    });
    const isBase = !this.exported.has(this.surface.find(node.name!)!);
    const members = isBase ? [...inherited, ...own] : [...own, ...inherited];
    return { bases, members: members.sort((a, b) => rankOf(a) - rankOf(b)) };
  }

  private list(members: readonly ts.NamedDeclaration[]): string {
    const shown = members.filter((it) => isPublic(it) && !ts.isSetAccessor(it));
    const lines = shown.map((member) => {
      const setter = members.find((it) => ts.isSetAccessor(it) && it.name.getText() === member.name?.getText());
      const code = ts.isGetAccessor(member)
        ? this.code(member).replace(/get (\w+)\(\)/, setter ? "$1" : "readonly $1")
        : this.code(member);
      const blocks = [member, ...(setter ? [setter] : [])].flatMap(commentOf);
      const examples = blocks.filter((it) => it.startsWith("```"));
      const prose = oneLine(blocks.filter((it) => !examples.includes(it)).join(" "));
      const head = `- ${inline(oneLine(code.replace(/\/\*\*.*?\*\/|;(?=\s*(\}|$))/gs, "")))}${prose && `<br>${prose}`}`;
      return [head, ...examples.map((it) => it.replace(/^/gm, "  "))].join("\n");
    });
    return lines.join("\n");
  }

  /** A declaration's text, with what only its own file could make sense of replaced. */
  private code(node: ts.Node): string {
    const isWhole = ts.isTypeNode(node) && (ts.isTypeAliasDeclaration(node.parent) || ts.isTypeQueryNode(node));
    const expanded = isWhole && node.getText().includes("typeof") && this.surface.expand(node);
    if (expanded) return expanded;
    if (ts.isObjectBindingPattern(node) && ts.isParameter(node.parent)) {
      const type = /(?:Pick<|Partial<)?(\w+)/.exec(node.parent.type!.getText())![1];
      return type.replace(/.*(?=[A-Z])/, "").toLowerCase();
    }
    if (ts.isTypeLiteralNode(node) && node.members.length > MAX_MEMBERS) {
      const shown = [node.members[0], node.members.at(-1)!].map((it) => this.code(it));
      return `{\n${shown.join(`\n// ${node.members.length - 2} more\n`)}\n}`;
    }
    const name = ts.isTypeReferenceNode(node) ? node.typeName : ts.isImportTypeNode(node) && node.qualifier;
    const item = name && this.surface.find(name);
    if (item) this.mentioned.add(item);

    const { text } = node.getSourceFile();
    let [code, at] = ["", node.getStart()];
    node.forEachChild((child) => {
      code += text.slice(at, child.getStart()) + this.code(child);
      at = child.end;
    });
    return (code + text.slice(at, node.end)).replace(/^export (declare )?|^declare |^import\(".*?"\)\./, "");
  }
}
