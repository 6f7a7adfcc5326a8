// The library's difference of two modules, with names for its ids and a place for each row.
import { getOrInsert } from "../../src/binary/get-or-insert.js";
import { HeaderWord } from "../../src/binary/input.js";
import { Walker } from "../../src/binary/walker.js";
import { diff, type DiffRow } from "../../src/diff/diff.js";
import { Listing } from "../../src/diff/match.js";
import { clipped, visible } from "../../src/ir/print/doc.js";
import { Op } from "../../src/spec/generated/enums.js";
import { FriendlyNames } from "../../src/text/friendly-names.js";
import type { Place, PlacedRow } from "../difference/rows.js";

/** A string, which stays as it is, or an id. */
const STRING_OR_ID = /"[^"\\]*(?:\\[^][^"\\]*)*"|%(\d+)/g;

/** One module, and the row of each of its instructions. Its ids are those of the rows. */
class Side {
  readonly listing: Listing;
  readonly rows: DiffRow[];
  /** The id that each instruction defines, or 0. */
  readonly ids: number[];
  /** As the disassembly has them. */
  readonly names = new Map<number, string>();
  /** The ids that an `OpName` names. */
  readonly named = new Set<number>();
  /** The name, in quotes, of each function that is an entry point. A stripped module has no others. */
  readonly entryPoints = new Map<number, string>();

  constructor(words: Uint32Array, rows: DiffRow[], key: "left" | "right") {
    const listing = (this.listing = new Listing(words));
    this.rows = rows.filter((row) => row[key] !== undefined && !row[key].startsWith(";"));
    this.ids = this.rows.map((row) => Number(/^%(\d+) =/.exec(row[key]!)?.[1] ?? 0));
    // Raw words may stand for ids, and a name would hide which.
    if (listing.hasUnknownWords) return;
    const friendly = new FriendlyNames();
    friendly.reset(words[HeaderWord.Bound], words.length);
    friendly.collect(new Walker().start(words).walkAll());
    const decoder = new TextDecoder();
    this.ids.forEach((id, i) => {
      if (listing.opcode(i) === Op.Name) this.named.add(Number(/%(\d+)/.exec(this.rows[i][key]!)?.[1]));
      const entry = listing.opcode(i) === Op.EntryPoint && /%(\d+) (".*")/.exec(this.rows[i][key]!);
      if (entry) this.entryPoints.set(Number(entry[1]), entry[2]);
      if (id === 0) return;
      const piece = friendly.pieceOf(listing.results[i]);
      const { bytes, view } = friendly.text;
      const name = decoder.decode(bytes.subarray(piece, piece + view.getUint32(piece - 4, true)));
      if (/\D/.test(name)) this.names.set(id, name);
    });
  }

  /** For each instruction, the index of its `OpFunction`, or -1. What stands between functions goes with the next. */
  owners(): Int32Array {
    const owners = new Int32Array(this.rows.length).fill(-1);
    let [from, start] = [-1, -1];
    for (let i = 0; i < owners.length; i++) {
      const opcode: Op = this.listing.opcode(i);
      if (opcode === Op.Function) {
        start = i;
        if (from >= 0) owners.fill(start, from, i);
      }
      owners[i] = start;
      if (opcode === Op.FunctionEnd) [from, start] = [i + 1, -1];
    }
    return owners;
  }
}

/**
 * The names of each side. An id has the same on both, so that only real changes show, and no two ids share one.
 * A name that describes a type or a constant, such as `uint_7`, is the exception: it follows a changed definition.
 */
function namesOf(left: Side, right: Side): Map<number, string>[] {
  const owners = new Map([...left.names].map(([id, name]) => [name, id]));
  const [ofLeft, ofRight] = [new Map(left.names), new Map(left.names)];
  const isRenamed = ([, id]: RegExpMatchArray): boolean => ofLeft.get(Number(id)) !== ofRight.get(Number(id));
  right.ids.forEach((id, i) => {
    const own = right.names.get(id);
    if (own === undefined) return;
    const row = right.rows[i];
    if (left.names.has(id)) {
      if (left.named.has(id) || right.named.has(id) || right.listing.opcode(i) === Op.TypeStruct) return;
      if (row.change === "same" && ![...row.right!.matchAll(STRING_OR_ID)].some(isRenamed)) return;
    }
    const name = getOrInsert(owners, own, () => id) === id ? own : `${own}#${id}`;
    ofRight.set(id, name);
    if (!left.names.has(id)) ofLeft.set(id, name);
  });
  return [ofLeft, ofRight];
}

export function differences(open: Uint32Array, other: Uint32Array): PlacedRow[] {
  const { rows } = diff(open, other, { indent: false });
  const [left, right] = [new Side(open, rows, "left"), new Side(other, rows, "right")];
  const names = namesOf(left, right);
  const spelled = (line: string | undefined, side: number): string | undefined =>
    line?.replace(STRING_OR_ID, (text, id?: string) => (id ? `%${names[side].get(Number(id)) ?? id}` : text));

  function titleOf(id: number, { entryPoints }: Side): string {
    const [name, entry] = [names[0].get(id), entryPoints.get(id)];
    return `Function %${name ?? id}${entry && !name ? `, entry point ${visible(clipped(entry))}` : ""}`;
  }

  const outside: Place = { title: "Declarations" };
  const functions = new Map<number, Place>();
  const places = new Map<DiffRow, Pick<PlacedRow, "place" | "at">>();
  for (const side of [left, right]) {
    const wordOf = (i: number): number | undefined => (side === left ? side.listing.starts[i] : undefined);
    side.owners().forEach((owner, i) => {
      const id = side.ids[owner];
      const make = (): Place => ({ title: titleOf(id, side), at: wordOf(owner) });
      const place = owner < 0 ? outside : getOrInsert(functions, id, make);
      if (!places.has(side.rows[i])) places.set(side.rows[i], { place, at: wordOf(i) });
    });
  }
  return rows.map((row) => ({
    change: row.change,
    left: spelled(row.left, 0),
    right: spelled(row.right, 1),
    ...places.get(row),
  }));
}
