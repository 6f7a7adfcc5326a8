// Where the results of a run go. All is settled before it starts, and nothing is written unless it ends well.
import { isArrayType } from "../../ir/types.js";
import type { CombinedImage } from "../../run/images/descriptors.js";
import type { Invocation, Picture } from "../../run/options.js";
import { UsageError } from "../failure.js";
import { Output, type Data } from "../output.js";
import type { Source } from "../search.js";
import type { Bound } from "./bound.js";
import type { Codec } from "./codec.js";
import { partOfBlock } from "./given.js";
import { badData, jsonText, type Json } from "./json.js";
import { pixelsOf, rasterOfOutput } from "./picture.js";
import { identityOf, type Scope, type Slot } from "./slots.js";
import { bytesOfDescriptor, rasterOf } from "./textures.js";

/** Of all that is printed, so that the text fits in a string. */
const MAX_PRINTED_BYTES = 32 * 2 ** 20;

export interface Request {
  /** The file for the JSON, or for the picture if one is drawn. */
  readonly output: string | undefined;
  readonly isDrawn: boolean;
  readonly isSrgb: boolean;
  /** The names to print, if not those that the shader writes. */
  readonly print: readonly string[];
  readonly save: readonly (readonly [name: string, file: string])[];
  /** Whether pointers may be written through. */
  readonly writesAddresses: boolean;
  readonly kept: readonly Source[];
  readonly replaceable: readonly Source[];
}

/** What a run gives, apart from what it changed in place. */
export type Outcome = Invocation | Picture | undefined;

interface Saved {
  readonly slot: Slot;
  /** In an array of descriptors. */
  readonly index: number;
  readonly isPng: boolean;
  readonly output: Output;
}

export class Results {
  private readonly outputs: [file: string, output: Output][] = [];
  private readonly saved: Saved[];
  private readonly printed: Slot[];
  private readonly json: Output | undefined;

  constructor(
    private readonly scope: Scope,
    private readonly bound: Bound,
    private readonly codec: Codec,
    private readonly request: Request,
  ) {
    const { output, isDrawn, print, save, writesAddresses } = request;
    this.saved = save.map(([name, file]) => this.toSave(name, file));
    if (isDrawn && (output !== undefined || !this.saved.some(({ slot }) => slot.port))) {
      const byLocation = ({ port }: Slot): number => port!.location ?? Number.MAX_SAFE_INTEGER;
      const [slot] = scope.slots.filter(({ port }) => port).sort((a, b) => byLocation(a) - byLocation(b)) as (
        Slot | undefined
      )[];
      if (slot) this.saved.push({ slot, index: 0, isPng: true, output: this.outputAt(output ?? "out.png") });
      else if (output !== undefined || !scope.slots.some((it) => it.isUsed && it.isWritten))
        throw badData("the shader writes no output to draw");
    }

    const isSaved = (slot: Slot): boolean => this.saved.some((it) => identityOf(it.slot) === identityOf(slot));
    const mayChange = (slot: Slot): boolean => slot.isWritten || (writesAddresses && bound.hasPointers(slot));
    const changed = scope.slots.filter((it) => it.isUsed && mayChange(it) && !isSaved(it) && !(isDrawn && it.port));
    this.printed =
      print.length > 0 ? print.map((name) => this.used(name)) : [...new Set(changed.map((it) => bound.givenAs(it)))];
    if (isDrawn && this.printed.some(({ port }) => port))
      throw new UsageError("with --png, an output is not printed; use --save NAME=FILE");
    this.requirePrintable();

    const file = isDrawn ? undefined : output;
    const isStdoutTaken = this.outputs.some(([name]) => name === "-");
    const hasJson =
      file !== undefined ||
      print.length > 0 ||
      (!isStdoutTaken && (this.printed.length > 0 || (!isDrawn && save.length === 0)));
    this.json = hasJson ? this.outputAt(file ?? "-") : undefined;
  }

  async write(outcome: Outcome): Promise<void> {
    const text = this.json && jsonText(this.toJson(outcome as Invocation | undefined));
    const files: Data[] = [];
    for (const it of this.saved) files.push(await this.fileOf(it, outcome as Picture));
    for (const [i, { output }] of this.saved.entries()) await output.write(() => files[i], true);
    await this.json?.write(() => text!);
  }

  private used(name: string): Slot {
    const [slot] = this.scope.find(name);
    if (!slot.isUsed) throw badData(`the entry point does not use ${name}`);
    return slot;
  }

  private toSave(key: string, file: string): Saved {
    const [, name = key, place] = (!this.scope.has(key) && /^(.*)\[(\d+)\]$/.exec(key)) || [];
    const [block, member] = this.scope.find(name);
    if (member !== undefined && block.type.argCount > 1) throw partOfBlock(name, this.scope.nameOf(block));
    const [slot, index, isPng] = [this.used(name), Number(place ?? 0), /\.png$/i.test(file)];
    if (slot.port && !this.request.isDrawn) throw new UsageError(`the output ${name} can only be saved with --png`);
    const all = slot.port ? [undefined] : this.bound.descriptorsOf(slot);
    if (index >= all.length || (place === undefined && !slot.port && isArrayType(slot.type)))
      throw new UsageError(`--save cannot take ${key}; write ${name}[INDEX], with an index below ${all.length}`);
    // A descriptor that makes no picture is refused now, and not after the run.
    if (isPng && all[index]) rasterOf(all[index], name);
    return { slot, index, isPng, output: this.outputAt(file) };
  }

  private outputAt(file: string): Output {
    const output = new Output(file, this.request.kept, this.request.replaceable);
    if (this.outputs.some(([, other]) => other.clashesWith(output)))
      throw new UsageError(`two results would both be written to ${file === "-" ? "<stdout>" : file}`);
    this.outputs.push([file, output]);
    return output;
  }

  private requirePrintable(): void {
    let total = 0;
    for (const slot of this.printed.filter(({ port }) => !port)) {
      const pointees = this.bound.hasPointers(slot) ? this.codec.addressable : [];
      for (const it of [...this.bound.descriptorsOf(slot), ...pointees]) total += bytesOfDescriptor(it).length;
      const name = this.scope.nameOf(slot);
      if (total > MAX_PRINTED_BYTES)
        throw new UsageError(
          `JSON may show ${MAX_PRINTED_BYTES} bytes, and ${name} takes it past that; use --save ${name}=FILE`,
        );
    }
  }

  private toJson(invocation: Invocation | undefined): Record<string, Json> {
    const isDiscarded = invocation?.discarded === true;
    const entries = this.printed.flatMap((slot): [string, Json][] => {
      const { port, type } = slot;
      if (port && isDiscarded) return [];
      return [
        [
          this.scope.nameOf(slot),
          port ? this.codec.fromValue(type, invocation!.outputs[port.keys[0]]) : this.bound.toJson(slot),
        ],
      ];
    });
    return Object.fromEntries(isDiscarded ? [...entries, ["discarded", true]] : entries);
  }

  private async fileOf({ slot, index, isPng }: Saved, picture: Picture): Promise<Data> {
    const { port } = slot;
    const descriptor = (): Uint8Array | CombinedImage => this.bound.descriptorsOf(slot)[index];
    if (!isPng) return port ? new Uint8Array(picture.outputs[port.keys[0]].buffer) : bytesOfDescriptor(descriptor());
    const raster = port ? rasterOfOutput(port, picture) : rasterOf(descriptor(), this.scope.nameOf(slot));
    return (await import("../png.js")).encodePng(pixelsOf(raster, this.request.isSrgb));
  }
}
