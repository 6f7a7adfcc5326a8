// Holds the open module, and sees to it that no work is lost and no wrong file is saved.
import { checkModuleSize } from "../src/binary/input.js";
import type { EnvName } from "../src/spec/env.js";
import type { App, Editing, Opened } from "./app.js";
import { download, stemOf } from "./dom.js";
import type { Notice } from "./notice.js";
import type { Follower } from "./served.js";
import { verdictOn } from "./verdict.js";
import type { Loaded, Readable } from "./worker/load.js";

export class Workspace implements Editing {
  opened: Opened | undefined;
  hasUnsavedText = false;
  settle = (): Promise<void> => Promise.resolve();
  /** Counts the files asked for, so that a slow one does not replace a later one. */
  private turn = 0;

  constructor(
    private env: EnvName | undefined,
    private readonly call: App["call"],
    private readonly notice: Notice,
    private readonly onChange: (opened: Opened | undefined) => void,
  ) {}

  setEnv(env: EnvName): void {
    this.env = env;
    if (this.opened) this.show({ ...this.opened, env });
  }

  async load(file: Blob): Promise<Loaded> {
    try {
      checkModuleSize(file.size);
      return await this.call("load", new Uint8Array(await file.arrayBuffer()), this.env);
    } catch (error) {
      return { refusal: (error as Error).message };
    }
  }

  async openFile(file: File | undefined): Promise<void> {
    if (!file) return;
    const turn = ++this.turn;
    const loaded = await this.load(file);
    if (turn !== this.turn) return;
    if ("words" in loaded) this.open(file.name, loaded);
    else this.refuse(`${file.name} could not be read: ${loaded.refusal}.`);
  }

  open(name: string, read: Readable, file = Symbol()): void {
    if (this.hasUnsavedText && !confirm(`Discard your edits to ${this.opened!.name}?`)) return;
    this.hasUnsavedText = false;
    this.notice.clear();
    this.show({ ...read, name, file, reading: Symbol(), env: this.env ?? "spv1.6", isEdit: false });
  }

  update(change: Pick<Opened, "words"> | Pick<Opened, "textError">): void {
    // Once the text assembles, it is all that there is of the module.
    const mended = "words" in change && { textError: undefined, damage: undefined };
    this.show({ ...this.opened!, ...mended, ...change, isEdit: true });
  }

  async saveBinary(): Promise<void> {
    await this.settle();
    const opened = this.opened!;
    const { words, env, name, textError } = opened;
    if (textError) return this.notice.tell(`Nothing was saved, because the text does not assemble: ${textError}`);
    const { text, color } = verdictOn({ ...opened, lost: undefined }, await this.call("verdict", words, env));
    if (color === "error" && !confirm(`${text}. Save ${opened.damage ? "what could be read" : "it anyway"}?`)) return;
    this.notice.clear();
    download(`${stemOf(name)}.spv`, words.slice());
  }

  /** Keeps the page up to date with a file on disk, unless the user has edited it or turned to another. */
  follower(name: string): Follower {
    const file = Symbol();
    let wasLost: string | undefined;
    const setLost = (lost: string | undefined): void => {
      if (this.opened?.file === file && this.opened.lost !== lost) this.show({ ...this.opened, lost });
      else if (!this.opened && lost && lost !== wasLost) this.refuse(`${lost}. It will be shown when it can be read.`);
      wasLost = lost;
    };
    const onFile = async (bytes: Blob): Promise<void> => {
      const loaded = await this.load(bytes);
      if (!("words" in loaded)) return setLost(`${name} could not be read: ${loaded.refusal}`);
      const { opened } = this;
      const open = (): void => {
        this.open(name, loaded, file);
        setLost(wasLost);
      };
      if (!opened || (opened.file === file && !opened.isEdit && !this.hasUnsavedText)) {
        wasLost = undefined;
        return open();
      }
      setLost(undefined);
      this.notice.tell(`${name} has changed.`, { label: "Open it", run: open });
    };
    return { onFile, onLost: setLost };
  }

  private refuse(message: string): void {
    this.notice.tell(message);
    if (!this.opened) this.onChange(undefined);
  }

  private show(opened: Opened): void {
    this.onChange((this.opened = opened));
  }
}
