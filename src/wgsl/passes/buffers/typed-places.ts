// The places in a variable whose type is a substitute: one class for each way in which a value can be `Stored`.
import { indexedType, partIndex, unsignedValue } from "../../../ir/facts/composite-indices.js";
import { asTranspose } from "../../../ir/generated/operands.js";
import type { Node } from "../../../ir/nodes.js";
import { componentOf } from "../../../ir/types.js";
import { isScalarType } from "../../../spec/classes.js";
import { Op } from "../../../spec/generated/enums.js";
import type { AccessCode } from "./access-code.js";
import { atomicLoad, atomicStore } from "./atomics.js";
import { Place, type Atomic, type Path } from "./place.js";
import type { Stored } from "./stored.js";

/** The place of a `type` that is `stored` at `path`. */
export function placeAt(code: AccessCode, type: Node, path: Path, stored: Stored): Place {
  switch (stored.kind) {
    case "plain":
      return new PlainPlace(code, type, path, stored);
    case "elements":
      return new ArrayPlace(code, type, path, stored.element);
    case "atomic":
      return new AtomicPlace(code, type, path, stored.scalar);
    case "parts":
      return new MembersPlace(code, type, path, stored.parts);
    case "member":
      return placeAt(code, type, path.to(code.uint(stored.index), stored.index), stored.inner);
    case "transposed":
      return new RowMajorPlace(code, type, placeAt(code, stored.type, path, stored.inner));
  }
}

class ArrayPlace extends Place {
  constructor(
    code: AccessCode,
    type: Node,
    protected readonly path: Path,
    private readonly element: Stored,
  ) {
    super(code, type);
  }

  part(index: Node): Place {
    const member = this.type.op === Op.TypeStruct ? unsignedValue(index) : 0;
    return placeAt(this.code, componentOf(this.type, member)!, this.path.to(index, member), this.element);
  }

  override length(): Node | undefined {
    return this.path.arrayLength(this.code);
  }
}

class PlainPlace extends ArrayPlace {
  override load(): Node {
    return this.code.emit(Op.Load, this.type, [this.path.pointer(this.code)]);
  }

  override store(value: Node): void {
    this.code.emit(Op.Store, null, [this.path.pointer(this.code), value]);
  }
}

class AtomicPlace extends Place {
  constructor(
    code: AccessCode,
    type: Node,
    private readonly path: Path,
    private readonly scalar: Node,
  ) {
    super(code, type);
  }

  part(): Place {
    return this;
  }

  override atomic(): Atomic {
    return { pointer: this.path.pointer(this.code), scalar: this.scalar };
  }

  override load(): Node {
    return this.code.cast(this.type, atomicLoad(this.code, this.atomic()));
  }

  override store(value: Node): void {
    atomicStore(this.code, this.atomic(), value);
  }
}

class MembersPlace extends Place {
  constructor(
    code: AccessCode,
    type: Node,
    private readonly path: Path,
    private readonly parts: readonly Stored[],
  ) {
    super(code, type);
  }

  part(index: Node): Place {
    const { code, path, parts } = this;
    const type = indexedType(this.type, index);
    const known = parts.length === 1 ? 0 : partIndex(this.type, index);
    if (known >= 0) return placeAt(code, type, path, parts[known]);
    const options = parts.map((part) => placeAt(code, type, path, part));
    return new ChosenPlace(code, options, index);
  }
}

/** One of several members, by an index that is known only at run time. It is never written. */
class ChosenPlace extends Place {
  constructor(
    code: AccessCode,
    private readonly options: readonly Place[],
    private readonly index: Node,
  ) {
    super(code, options[0].type);
  }

  part(index: Node): Place {
    const parts = this.options.map((it) => it.part(index));
    return new ChosenPlace(this.code, parts, this.index);
  }

  override load(): Node {
    const { code, type, options, index } = this;
    const { program } = code;
    if (!options.every(() => code.step())) return program.undef(type);
    const values = options.map((it) => it.load());
    if (isScalarType(type.op) && values.length <= 4) {
      const vector = code.emit(Op.CompositeConstruct, program.vectorType(type, values.length), values);
      return code.emit(Op.VectorExtractDynamic, type, [vector, index]);
    }
    const arrayType = program.arrayType(type, values.length);
    const array = code.local(arrayType, "elements");
    code.emit(Op.Store, null, [array, code.emit(Op.CompositeConstruct, arrayType, values)]);
    return code.emit(Op.Load, type, [code.elementOf(array, type, index)]);
  }
}

class RowMajorPlace extends Place {
  constructor(
    code: AccessCode,
    type: Node,
    private readonly rows: Place,
  ) {
    super(code, type);
  }

  part(index: Node): Place {
    return new ColumnPlace(this.code, componentOf(this.type)!, this.rows, index);
  }

  override load(): Node {
    return this.code.assemble(Op.Transpose, this.type, [this.rows.load()]);
  }

  override store(value: Node): void {
    const { code, rows } = this;
    rows.store(value.op === Op.Transpose ? asTranspose(value).matrix : code.emit(Op.Transpose, rows.type, [value]));
  }
}

/** A column of a row-major matrix, which has one component in each row. */
class ColumnPlace extends Place {
  constructor(
    code: AccessCode,
    type: Node,
    private readonly rows: Place,
    private readonly column: Node,
  ) {
    super(code, type);
  }

  part(index: Node): Place {
    return this.rows.part(index).part(this.column);
  }
}
