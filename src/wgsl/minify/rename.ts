// Gives the shortest names to the identifiers that are used most.
//
// It needs no parser. The same word is the same thing throughout a function, and a local that is spelled like a global
// is renamed with it, so whatever hid something before hides the same afterwards.
import { isFreeName } from "../names.js";
import { isIdentifier, type Token } from "./tokens.js";

/** The tokens of each word. */
type Uses = Map<string, Token[]>;

/** The code of one function, or all that is outside functions. */
interface Scope {
  readonly uses: Uses;
  readonly declared: Set<string>;
}

/** After a dot, these may belong to a vector or to the result of a built-in function. */
const BUILT_IN_MEMBER = /^([xyzw]{1,4}|[rgba]{1,4}|fract|whole|exp|old_value|exchanged)$/;
/** The arguments of these refer to no declaration. */
const TAKES_ENUMERANTS = /^(builtin|interpolate|diagnostic)$/;
const DECLARES = /^(let|var|const|override|fn|struct|alias)$/;
const ALIASABLE = /^(vec[234][fhiu]|mat[234]x[234][fh]|[fiu]32|f16|bool)$/;

const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

function nthName(n: number): string {
  let name = "";
  for (; n >= 0; n = Math.floor(n / LETTERS.length) - 1) name = LETTERS[n % LETTERS.length] + name;
  return name;
}

/** Names from the shortest on, less those that are barred. */
function* freshNames(isBarred: (name: string) => boolean): Generator<string, never> {
  for (let n = 0; ; n++) {
    const name = nthName(n);
    if (isFreeName(name) && !isBarred(name)) yield name;
  }
}

function addTo<T>(lists: Map<string, T[]>, key: string, item: T): void {
  if (!lists.get(key)?.push(item)) lists.set(key, [item]);
}

const byFrequency = (uses: Iterable<[string, Token[]]>): [string, Token[]][] =>
  [...uses].sort((a, b) => b[1].length - a[1].length);

function spell(tokens: readonly Token[], name: string): void {
  for (const token of tokens) token.text = name;
}

/** Sorts the identifiers of a module by what they can refer to. */
class Identifiers {
  readonly module: Scope = { uses: new Map(), declared: new Set() };
  readonly functions: Scope[] = [];
  readonly overrides = new Set<string>();
  readonly members: Uses = new Map();
  /** For each member's name: the structs that have it, each as the names that its members end up with. */
  readonly structs = new Map<string, Set<string>[]>();

  constructor(tokens: readonly Token[]) {
    let scope = this.module;
    let struct: Set<string> | undefined;
    let [braces, keyword] = [0, ""];
    const skipTo = (at: number, end: string): number => {
      while (tokens[at].text !== end) at++;
      return at;
    };
    for (let i = 0; i < tokens.length; i++) {
      const token = tokens[i];
      const { text } = token;
      const [before, hasType] = [tokens[i - 1]?.text, tokens[i + 1]?.text === ":"];
      if (text === "{") braces++;
      else if (text === "}" && --braces === 0) [scope, struct] = [this.module, undefined];
      else if (!isIdentifier(text)) continue;
      else if (before === "@" || text === "diagnostic") i = TAKES_ENUMERANTS.test(text) ? skipTo(i, ")") : i;
      else if (text === "enable" || text === "requires") i = skipTo(i, ";");
      else if (DECLARES.test(text)) {
        keyword = text;
        if (tokens[i + 1].text === "<") i = skipTo(i, ">");
      } else if (before === "." || (struct && hasType)) {
        addTo(this.members, text, token);
        if (before !== ".") addTo(this.structs, text, struct!);
      } else {
        addTo(scope.uses, text, token);
        if (keyword !== "" || (hasType && braces === 0)) scope.declared.add(text);
        if (keyword === "override") this.overrides.add(text);
        else if (keyword === "struct") struct = new Set();
        else if (keyword === "fn") this.functions.push((scope = { uses: new Map(), declared: new Set() }));
        keyword = "";
      }
    }
  }
}

/** Members of different structs share names, as long as no struct has two alike. */
function renameMembers({ members, structs }: Identifiers): void {
  for (const [name, owners] of structs) if (BUILT_IN_MEMBER.test(name)) for (const taken of owners) taken.add(name);
  for (const [old, tokens] of byFrequency(members)) {
    const owners = structs.get(old);
    if (!owners || BUILT_IN_MEMBER.test(old)) continue;
    const name = freshNames((it) => owners.some((taken) => taken.has(it))).next().value;
    for (const taken of owners) taken.add(name);
    spell(tokens, name);
  }
}

/** An alias costs its declaration, and is taken to have two letters. */
const repaysAlias = (type: string, count: number): boolean =>
  ALIASABLE.test(type) && count * (type.length - 2) > `alias ab=${type};`.length;

/**
 * Renames in place all that the module declares, but for overrides and `entryPoints`.
 * @returns declarations of aliases, which the module then needs
 */
export function rename(tokens: readonly Token[], entryPoints: readonly string[]): string {
  const identifiers = new Identifiers(tokens);
  const { module, functions, overrides } = identifiers;
  renameMembers(identifiers);

  const isLocal = ({ declared }: Scope, name: string): boolean => declared.has(name) && !module.declared.has(name);
  const outer: Uses = new Map();
  for (const scope of [module, ...functions])
    for (const [name, uses] of scope.uses) if (!isLocal(scope, name)) for (const use of uses) addTo(outer, name, use);

  const kept = new Set([...overrides, ...entryPoints]);
  const globalNames = freshNames((name) => kept.has(name));
  let aliases = "";
  for (const [old, uses] of byFrequency(outer)) {
    const isDeclared = module.declared.has(old);
    if (isDeclared ? kept.has(old) : !repaysAlias(old, uses.length)) continue;
    const name = globalNames.next().value;
    if (!isDeclared) aliases += `alias ${name}=${old};`;
    spell(uses, name);
  }

  // A local may hide any global that its function does not use.
  for (const scope of functions) {
    const used = new Set([...scope.uses].flatMap(([old, [{ text }]]) => (isLocal(scope, old) ? [] : text)));
    const localNames = freshNames((name) => used.has(name));
    for (const [old, uses] of byFrequency(scope.uses)) if (isLocal(scope, old)) spell(uses, localNames.next().value);
  }
  return aliases;
}
