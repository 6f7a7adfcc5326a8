// Turns a module's names, which may be any text, into names that are safe in generated code.

/** Hands out each name once. */
export class Namer {
  /** For each name in use, the suffix to try next. */
  private readonly taken = new Map<string, number>();

  constructor(reserved: readonly string[]) {
    for (const name of reserved) this.taken.set(name, 2);
  }

  claim(wanted: string): string {
    let name = wanted;
    let suffix = this.taken.get(wanted);
    if (suffix !== undefined) {
      do name = `${wanted}_${suffix++}`;
      while (this.taken.has(name));
      this.taken.set(wanted, suffix);
    }
    this.taken.set(name, 2);
    return name;
  }
}

/** An identifier that starts with a capital, which no keyword does. DXC's "type." prefix is dropped. */
export function typeName(name: string | undefined): string | undefined {
  const words = name?.replace(/^type\./, "").match(/[A-Za-z0-9]+/g);
  // The name is repeated at each use of the type, so its length is capped.
  const joined = words?.map((word) => word[0].toUpperCase() + word.slice(1)).join("");
  return joined?.replace(/^\d/, "Struct$&").slice(0, 100);
}

const isIdentifier = (name: string): boolean => /^[A-Za-z_$][\w$]*$/.test(name);

/** Escapes more than a string needs, so that tools that search code as text, or a page around it, find nothing either. */
export const quoted = (name: string): string =>
  `"${name.replace(/[^\w .-]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`)}"`;

export const propertyKey = (name: string): string => (isIdentifier(name) ? name : quoted(name));

export const propertyAccess = (name: string): string => (isIdentifier(name) ? `.${name}` : `[${quoted(name)}]`);
