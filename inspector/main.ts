// The page around the views: it holds the open module, and the ways to open another.
import "./main.css";
import example from "../examples/square.spvasm";
import { checkModuleSize } from "../src/binary/input.js";
import { envNames, type EnvName } from "../src/spec/env.js";
import type { App, Opened } from "./app.js";
import { startWorker } from "./calls.js";
import { bytesText, download, h } from "./dom.js";
import { Tabs } from "./tabs.js";
import { VIEWS } from "./views/index.js";
import type { Loaded } from "./worker/load.js";

/** What `spirts inspect` puts in the page. */
interface Embedded {
  readonly name?: string;
  readonly base64?: string;
  readonly env?: EnvName;
  /** Where the server tells of changes to the file. */
  readonly changes?: string;
}

const textOf = (id: string): string => document.getElementById(id)!.textContent;
const call = startWorker(textOf("worker"));
const embedded = JSON.parse(textOf("module")) as Embedded;

let opened: Opened | undefined;
let chosenEnv = embedded.env;

const app: App = {
  get opened() {
    return opened!;
  },
  call,
  hasUnsavedText: false,
  replace(words, isEdit) {
    if (isEdit || mayDiscardText()) show({ ...opened!, words, isEdit });
  },
  reveal: (wordOffset) => void tabs.reveal(wordOffset),
  async choose() {
    const file = await pickFile();
    const words = file && (await read(file));
    return words && { name: file.name, words };
  },
};

function mayDiscardText(): boolean {
  app.hasUnsavedText &&= !confirm(`Discard your edits to ${opened!.name}?`);
  return !app.hasUnsavedText;
}

function pickFile(): Promise<File | undefined> {
  return new Promise((resolve) => {
    const input = h("input", { type: "file" });
    input.onchange = input.oncancel = () => resolve(input.files?.[0]);
    input.click();
  });
}

async function load(file: File): Promise<Loaded> {
  checkModuleSize(file.size);
  return call("load", new Uint8Array(await file.arrayBuffer()), chosenEnv);
}

function tell(message = ""): void {
  notice.hidden = !message;
  noticeText.textContent = message;
}

/** Gives what can be read of a file, and tells the user if that is not all of it. */
async function read(file: File): Promise<Uint32Array | undefined> {
  const { words, problem } = await load(file).catch(({ message }: Error): Loaded => ({ problem: message }));
  tell(problem && `${words ? `Only the start of ${file.name} could` : `${file.name} could not`} be read: ${problem}.`);
  return words;
}

async function open(file: File | undefined): Promise<void> {
  const words = file && (await read(file));
  if (words && mayDiscardText()) show({ name: file.name, words, env: env.value as EnvName, isEdit: false });
  else welcome.hidden = opened !== undefined;
}

function show(next: Opened): void {
  opened = next;
  document.title = `${next.name} – spirts`;
  fileName.textContent = fileName.title = next.name;
  fileSize.textContent = bytesText(next.words.byteLength) + (next.isEdit ? ", edited" : "");
  welcome.hidden = true;
  tabs.list.hidden = save.disabled = false;
  void tabs.refresh();
}

function setTheme(isDark: boolean): void {
  document.documentElement.dataset.theme = isDark ? "dark" : "light";
  theme.textContent = isDark ? "Light theme" : "Dark theme";
  theme.onclick = () => setTheme(!isDark);
}

function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

const button = (label: string, onclick: () => unknown, className = ""): HTMLButtonElement =>
  h("button", { onclick, className }, label);
const browse = (): Promise<void> => pickFile().then(open);

const tabs = new Tabs(VIEWS, app);
const fileName = h("span", { className: "file-name" });
const fileSize = h("span", { className: "file-size dim" });
const theme = h("button");
const save = button("Download", () =>
  download(`${app.opened.name.replace(/\.spv(asm)?$/, "")}.spv`, app.opened.words.slice()),
);
const env = h(
  "select",
  { ariaLabel: "Target environment", title: "Target environment" },
  envNames().map((name) => h("option", { selected: name === (chosenEnv ?? "spv1.6") }, name)),
);
env.onchange = () => {
  chosenEnv = env.value as EnvName;
  if (opened) show({ ...opened, env: chosenEnv });
};
const noticeText = h("span");
const notice = h(
  "div",
  { className: "page-notice", role: "alert", hidden: true },
  noticeText,
  button("Dismiss", () => tell()),
);
const welcome = h(
  "div",
  { className: "welcome", hidden: embedded.base64 !== undefined },
  h("h2", {}, "Drop a SPIR-V module here"),
  h("p", { className: "dim" }, "Or paste one. Binaries and assembly text both work, and nothing leaves this page."),
  h(
    "p",
    {},
    button("Choose a file", browse, "primary"),
    button("Try an example", () => open(new File([example], "square.spvasm"))),
  ),
);

tabs.list.hidden = save.disabled = true;
document.body.append(
  h("header", {}, h("h1", {}, "spirts"), fileName, fileSize, env, button("Open", browse), save, theme),
  tabs.list,
  notice,
  h("main", {}, welcome, tabs.panels),
);

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
prefersDark.onchange = () => setTheme(prefersDark.matches);
setTheme(prefersDark.matches);

// Captured, so that a file dropped on the editor is opened instead of being typed into it.
for (const type of ["dragover", "drop"] as const) {
  const onDrag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    if (type === "drop") void open(event.dataTransfer.files[0]);
  };
  addEventListener(type, onDrag, { capture: true });
}

document.addEventListener("paste", ({ clipboardData, target }) => {
  if (!clipboardData || (target as Element).closest("input, textarea, [contenteditable]")) return;
  const text = clipboardData.getData("text/plain");
  void open(clipboardData.files[0] ?? (text ? new File([text], "pasted.spvasm") : undefined));
});

addEventListener("beforeunload", (event) => app.hasUnsavedText && event.preventDefault());

if (embedded.base64 !== undefined) void open(new File([bytesOf(embedded.base64)], embedded.name!));
if (embedded.changes) {
  new EventSource(embedded.changes).onmessage = () =>
    opened?.isEdit || app.hasUnsavedText
      ? tell(`${embedded.name} has changed. Reloading the page will replace your edits.`)
      : location.reload();
}
