// What a view can ask of the page.
import type { EnvName } from "../src/spec/env.js";
import type { Api } from "./worker/api.js";
import type { Written } from "./worker/load.js";

/** The open module. Each change makes a new one. */
export interface Opened {
  readonly name: string;
  /** As much of it as could be read: always whole instructions. */
  readonly words: Uint32Array;
  readonly env: EnvName;
  /** The same for every edit and every rebuild of one file. */
  readonly file: symbol;
  /** The same for every edit of what was read at one time. */
  readonly reading: symbol;
  readonly isEdit: boolean;
  /** The text that was read, if it was text. */
  readonly written?: Written;
  /** Why the file has more than these words. */
  readonly damage?: string;
  /** Why these words are not those of the text in the editor. */
  readonly textError?: string;
  /** Why the file on disk may be something else by now. */
  readonly lost?: string;
}

export interface App {
  readonly opened: Opened;
  /** Runs a function of the worker. It rejects with an `Error` whose message is fit to show. */
  call<Name extends keyof Api>(name: Name, ...args: Parameters<Api[Name]>): Promise<ReturnType<Api[Name]>>;
  /** Opens these words as another file. If that would lose typing, the user is asked first. */
  open(name: string, words: Uint32Array): void;
  /** Goes to the disassembly, at the instruction that starts at this word. */
  reveal(wordOffset: number): void;
  /** Makes a move within the view as a link does, so that the browser's Back returns to the view's `bookmark`. */
  follow(move: () => unknown): Promise<void>;
  /** Asks the user for a binary or text file, and gives its words. */
  choose(): Promise<{ name: string; words: Uint32Array } | undefined>;
  readonly editing: Editing;
}

/** What the editor and the page tell each other. */
export interface Editing {
  /** Whether the editor holds typing that has not been downloaded as text, even if it does not assemble. */
  hasUnsavedText: boolean;
  /** The editor sets this. It resolves when all that was typed is in `opened`, as words or as a `textError`. */
  settle(): Promise<void>;
  /** Makes the open module follow the text. */
  update(change: Pick<Opened, "words"> | Pick<Opened, "textError">): void;
  /** Downloads the module, or says why not. */
  saveBinary(): Promise<void>;
}

export interface View {
  readonly id: string;
  readonly title: string;
  /** Called once, when its tab is first shown. `root` fills the page below the tabs. */
  mount(root: HTMLElement, app: App): Mounted;
}

export interface Mounted {
  /**
   * Called while its tab is shown, once for each module. If it rejects, the page shows the message in its place.
   * @param isSameFile whether the view last showed another version of this file, and so should keep the user's place
   */
  show(opened: Opened, isSameFile: boolean): Promise<void>;
  reveal?(wordOffset: number): void;
  /** A function that brings the view back to where it is now. It is not called once the words have changed. */
  bookmark?(): () => unknown;
}
