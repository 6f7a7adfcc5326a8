// What a view can ask of the page.
import type { EnvName } from "../src/spec/env.js";
import type { Api } from "./worker/api.js";

/** The open module. Each change makes a new one. */
export interface Opened {
  readonly name: string;
  /** As much of it as could be read: always whole instructions. */
  readonly words: Uint32Array;
  readonly env: EnvName;
  /** Whether it comes from typing in the editor, which then keeps its own text. */
  readonly isEdit: boolean;
}

export interface App {
  readonly opened: Opened;
  /** Runs a function of the worker. It rejects with an `Error` whose message is fit to show. */
  call<Name extends keyof Api>(name: Name, ...args: Parameters<Api[Name]>): Promise<ReturnType<Api[Name]>>;
  /** Whether the editor holds typing that has not been downloaded as text, even if it does not assemble. */
  hasUnsavedText: boolean;
  /** Makes these words the open module. If that would lose typing, the user is asked first. */
  replace(words: Uint32Array, isEdit: boolean): void;
  /** Goes to the disassembly, at the instruction that starts at this word. */
  reveal(wordOffset: number): void;
  /** Asks the user for a binary or text file, and gives its words. */
  choose(): Promise<{ name: string; words: Uint32Array } | undefined>;
}

export interface View {
  readonly id: string;
  readonly title: string;
  /** Called once, when its tab is first shown. `root` fills the page below the tabs. */
  mount(root: HTMLElement, app: App): Mounted;
}

export interface Mounted {
  /** Called while its tab is shown, once for each module. If it rejects, the page shows the message in its place. */
  show(opened: Opened): Promise<void>;
  reveal?(wordOffset: number): void;
}
