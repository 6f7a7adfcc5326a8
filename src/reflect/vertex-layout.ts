// Lays the inputs of a vertex shader out as one vertex of an interleaved buffer.
import { resolveType, type EntryPoint, type InterfaceVariable, type ReflectedType, type Reflection } from "./types.js";
import type { ScalarType, StructMember, StructType } from "./types.js";

export interface VertexLayout {
  /** A member for each input, with its `location`. The struct's `size` is the stride. */
  readonly type: StructType;
  /** Where each location starts. */
  readonly offsets: ReadonlyMap<number, number>;
}

/** The bytes of four components. */
const LOCATION_SIZE = 16;
/** Far more than a device has. A module that declares more gets no layout. */
const MAX_LOCATIONS = 256;

/** Both APIs feed a narrow input from a 32-bit attribute, and WebGPU's translation declares it so. */
const widened = (scalar: ScalarType): ScalarType =>
  scalar.size < 4 ? { kind: scalar.kind, size: 4, width: 32 } : scalar;

/** DXC puts `in.var.` before an input's name, and Slang the name of its parameter. */
const nameOf = ({ name, location }: InterfaceVariable): string => name?.split(".").at(-1) || `location${location}`;

class Placer {
  /** By location: the bytes that its inputs reach. */
  readonly sizes = new Map<number, number>();
  readonly offsets = new Map<number, number>();
  /** Whether inputs share locations or span two. Only whole locations then keep the steps of an array even. */
  isIrregular = false;
  next = 0;

  constructor(private readonly reflection: Reflection) {}

  offsetOf(location: number): number {
    return this.offsets.get(location) ?? 0;
  }

  /** The type as it lies in the vertex, from the location `next` on; nothing if it can be no attribute. */
  place(declared: ReflectedType, component: number): ReflectedType | undefined {
    const type = resolveType(this.reflection, declared);
    const first = this.next;
    if (first >= MAX_LOCATIONS) return undefined;
    switch (type.kind) {
      case "int":
      case "uint":
      case "float":
        return this.take(widened(type), component);
      case "vector": {
        const element = widened(type.element);
        return this.take({ ...type, element, size: element.size * type.count }, component);
      }
      case "matrix": {
        const element = widened(type.element);
        const column = { kind: "vector", element, count: type.rows, size: element.size * type.rows } as const;
        const steps = this.repeat(column, type.columns, 0);
        return steps && { ...type, element, stride: steps.stride, size: steps.size, rowMajor: false };
      }
      case "array": {
        const steps = type.count === "unbounded" ? undefined : this.repeat(type.element, type.count, component);
        return steps && { ...type, ...steps };
      }
      case "struct": {
        const members = type.members.map((it) => this.member(it.name, it.type, it.component, first));
        const size = Math.max(0, ...members.map((it) => (it ? it.offset + it.size : 0)));
        // It lies otherwise than in any buffer, so it must not be taken for the same struct.
        return members.every((it) => it !== undefined) ? { ...type, id: -2 - first, members, size } : undefined;
      }
      default:
        return undefined;
    }
  }

  /** A member of a struct that starts at the location `base`, or with none, of the vertex. */
  member(name: string | undefined, declared: ReflectedType, component = 0, base?: number): StructMember | undefined {
    const location = this.next;
    const type = this.place(declared, component);
    const offset = this.offsetOf(location) + 4 * component - (base === undefined ? 0 : this.offsetOf(base));
    return type && { name, location, offset, size: type.size, type };
  }

  private take<T extends ReflectedType>(type: T, component: number): T | undefined {
    if (type.size > MAX_LOCATIONS * LOCATION_SIZE) return undefined;
    this.isIrregular ||=
      component > 0 || type.size > LOCATION_SIZE || (type.kind === "vector" ? type.element : type).size > 4;
    for (let left = 4 * component + type.size; left > 0; left -= LOCATION_SIZE, this.next++)
      this.sizes.set(this.next, Math.max(this.sizes.get(this.next) ?? 0, Math.min(left, LOCATION_SIZE)));
    return type;
  }

  private repeat(
    type: ReflectedType,
    count: number,
    component: number,
  ): { element: ReflectedType; stride: number; size: number } | undefined {
    const first = this.next;
    const element = this.place(type, component);
    const second = this.next;
    if (element === undefined || second === first) return undefined;
    for (let i = 1; i < count; i++) if (this.place(type, component) === undefined) return undefined;
    const stride = count > 1 ? this.offsetOf(second) - this.offsetOf(first) : element.size;
    return { element, stride, size: stride * (count - 1) + element.size };
  }
}

/** The attributes in the order of their locations, with no gaps. Nothing if the entry point has none. */
export function vertexLayoutOf(reflection: Reflection, { stage, inputs }: EntryPoint): VertexLayout | undefined {
  const located = stage === "Vertex" ? inputs.filter(({ location }) => location !== undefined) : [];
  const placer = new Placer(reflection);
  const placeAll = (): (StructMember | undefined)[] =>
    located.map((input) => {
      placer.next = input.location!;
      return placer.member(nameOf(input), input.type, input.component);
    });
  // The first round finds how wide each location is, and the second has their offsets.
  if (located.length === 0 || placeAll().includes(undefined)) return undefined;
  let size = 0;
  for (const [location, bytes] of [...placer.sizes].sort(([a], [b]) => a - b)) {
    placer.offsets.set(location, size);
    size += placer.isIrregular ? LOCATION_SIZE : bytes;
  }
  return { type: { kind: "struct", id: -1, size, members: placeAll() as StructMember[] }, offsets: placer.offsets };
}
