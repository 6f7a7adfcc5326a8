// What the package's entry points export, read from the same declarations that users get.
import { relative, resolve } from "node:path";
import ts from "typescript";

/** A declared name. It has several declarations if it is overloaded, or both a type and a value. */
export interface Item {
  name: string;
  declarations: ts.Declaration[];
  /** Where it is declared, from src/. */
  file: string;
}

const isSource = (path: string): boolean => !relative("src", path).startsWith("..");

/** The declarations of `sources` and of all they import, kept in memory. They lack what is marked internal. */
function declarationsOf(sources: string[]): ts.Program {
  const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, ".");
  const emitting = { ...options, noEmit: false, noCheck: true, declaration: true, emitDeclarationOnly: true };
  const texts = new Map<string, string>();
  ts.createProgram(sources, emitting).emit(undefined, (path, text) => texts.set(resolve(path), text));

  const reading = { ...options, lib: ["lib.es5.d.ts"], types: [] };
  const host = ts.createCompilerHost(reading, true);
  host.readFile = (path) => (isSource(path) ? texts.get(resolve(path)) : ts.sys.readFile(path));
  host.fileExists = (path) => host.readFile(path) !== undefined;
  return ts.createProgram([...texts.keys()], reading, host);
}

export class Surface {
  private readonly program: ts.Program;
  private readonly checker: ts.TypeChecker;
  private readonly items = new Map<ts.Symbol, Item>();

  constructor(sources: string[]) {
    this.program = declarationsOf(sources);
    this.checker = this.program.getTypeChecker();
  }

  exportsOf(source: string): Item[] {
    const file = this.program.getSourceFile(resolve(source.replace(/\.ts$/, ".d.ts")))!;
    return this.checker.getExportsOfModule(this.checker.getSymbolAtLocation(file)!).map((it) => this.itemOf(it)!);
  }

  /** What a name stands for, if the package declares it at the top of a file. */
  find(name: ts.Node): Item | undefined {
    const symbol = this.checker.getSymbolAtLocation(name);
    return symbol && this.itemOf(symbol);
  }

  /** The classes and interfaces whose members an instance of `declaration` also has. */
  basesOf(declaration: ts.ClassDeclaration | ts.InterfaceDeclaration): (Item | ts.ExpressionWithTypeArguments)[] {
    const named = declaration.heritageClauses?.find((it) => it.token === ts.SyntaxKind.ExtendsKeyword)?.types ?? [];
    return named.flatMap((base) => {
      const item = this.find(base.expression);
      if (!item?.declarations.every(ts.isVariableDeclaration)) return item ?? base;
      const instance = this.checker.getTypeAtLocation(base);
      return (instance.isIntersection() ? instance.types : [instance]).map((it) => this.itemOf(it.symbol)!);
    });
  }

  /** The type that a node stands for, spelled out, if it is a function or a choice of strings. */
  expand(node: ts.TypeNode): string | undefined {
    const type = this.checker.getTypeFromTypeNode(node);
    if (type.isUnion() && type.types.every((it) => it.isStringLiteral()))
      return type.types
        .map((it) => JSON.stringify(it.value))
        .sort()
        .join(" | ");
    if (type.getCallSignatures().length === 0) return undefined;
    return this.checker.typeToString(type, undefined, ts.TypeFormatFlags.NoTruncation);
  }

  private itemOf(named: ts.Symbol): Item | undefined {
    const symbol = named.flags & ts.SymbolFlags.Alias ? this.checker.getAliasedSymbol(named) : named;
    const declarations = (symbol.declarations ?? []).filter(
      (it) => it.parent && ts.isSourceFile(statementOf(it).parent),
    );
    if (declarations.length === 0 || !isSource(declarations[0].getSourceFile().fileName)) return undefined;
    const file = relative("src", declarations[0].getSourceFile().fileName).replaceAll("\\", "/");
    if (!this.items.has(symbol)) this.items.set(symbol, { name: symbol.name, declarations, file });
    return this.items.get(symbol);
  }
}

const statementOf = (declaration: ts.Node): ts.Node =>
  ts.isVariableDeclaration(declaration) ? declaration.parent.parent : declaration;
