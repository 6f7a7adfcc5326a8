// The page around the views: its header, and the ways to open a module.
import "./main.css";
import example from "../examples/square.spvasm";
import { envNames, type EnvName } from "../src/spec/env.js";
import type { App, Opened } from "./app.js";
import { startWorker } from "./calls.js";
import { bytesText, h } from "./dom.js";
import { bytesOf, onDrop, onPaste, pickFile } from "./files.js";
import { choices, keep } from "./kept.js";
import { Notice } from "./notice.js";
import { followFile } from "./served.js";
import { Tabs } from "./tabs.js";
import { VIEWS } from "./views/index.js";
import { Workspace } from "./workspace.js";

/** What `spirts inspect` puts in the page. */
interface Embedded {
  readonly name?: string;
  readonly base64?: string;
  readonly env?: EnvName;
  /** Where the server has the file, in place of `base64`. */
  readonly served?: string;
}

const textOf = (id: string): string => document.getElementById(id)!.textContent;
const call = startWorker(textOf("worker"));
const embedded = JSON.parse(textOf("module")) as Embedded;
const firstEnv = choices.env ?? embedded.env;

const notice = new Notice();
const workspace = new Workspace(firstEnv, call, notice, show);

const app: App = {
  get opened() {
    return workspace.opened!;
  },
  call,
  editing: workspace,
  open: (name, words) => workspace.open(name, { words }),
  reveal: (wordOffset) => void tabs.reveal(wordOffset),
  follow: (move) => tabs.follow(move),
  async choose() {
    const file = await pickFile();
    if (!file) return undefined;
    const loaded = await workspace.load(file);
    // A comparison with a part of a file would show differences that are not there.
    if ("words" in loaded && !loaded.damage && !loaded.textError) return { name: file.name, words: loaded.words };
    const cause = "words" in loaded ? (loaded.damage ?? loaded.textError) : loaded.refusal;
    throw new Error(`${file.name} could not be read: ${cause}`);
  },
};

function show(opened: Opened | undefined): void {
  welcome.hidden = opened !== undefined;
  if (!opened) return;
  document.title = `${opened.name} – spirts`;
  fileName.textContent = fileName.title = opened.name;
  fileSize.textContent = bytesText(opened.words.byteLength) + (opened.isEdit ? ", edited" : "");
  tabs.list.hidden = save.disabled = false;
  void tabs.refresh();
}

const prefersDark = matchMedia("(prefers-color-scheme: dark)");

function applyTheme(): void {
  const isDark = choices.isDark ?? prefersDark.matches;
  document.documentElement.dataset.theme = isDark ? "dark" : "light";
  theme.textContent = isDark ? "Light theme" : "Dark theme";
  theme.onclick = () => {
    keep({ isDark: !isDark });
    applyTheme();
  };
}

function paste(pasted: File | string): void {
  if (typeof pasted !== "string") void workspace.openFile(pasted);
  else if (!workspace.opened || /\bOpMemoryModel\b/.test(pasted))
    void workspace.openFile(new File([pasted], "pasted.spvasm"));
  else notice.tell("What you pasted is not a whole module. To add it to this one, paste it into the Disassembly tab.");
}

const button = (label: string, onclick: () => unknown, className = ""): HTMLButtonElement =>
  h("button", { onclick, className }, label);
const browse = async (): Promise<void> => workspace.openFile(await pickFile());

const tabs = new Tabs(VIEWS, app);
const fileName = h("span", { className: "file-name" });
const fileSize = h("span", { className: "file-size dim" });
const theme = h("button");
const save = button("Download", () => workspace.saveBinary());
const env = h(
  "select",
  { ariaLabel: "Target environment", title: "Target environment" },
  envNames().map((name) => h("option", { selected: name === (firstEnv ?? "spv1.6") }, name)),
);
env.onchange = () => {
  keep({ env: env.value as EnvName });
  workspace.setEnv(env.value as EnvName);
};
const welcome = h(
  "div",
  { className: "welcome", hidden: embedded.name !== undefined },
  h("h2", {}, "Drop a SPIR-V module here"),
  h("p", { className: "dim" }, "Or paste one. Binaries and assembly text both work, and nothing leaves this page."),
  h(
    "p",
    {},
    button("Choose a file", browse, "primary"),
    button("Try an example", () => workspace.openFile(new File([example], "square.spvasm"))),
  ),
);

tabs.list.hidden = save.disabled = true;
document.body.append(
  h("header", {}, h("h1", {}, "spirts"), fileName, fileSize, env, button("Open", browse), save, theme),
  tabs.list,
  notice.element,
  tabs.caveats,
  h("main", {}, welcome, tabs.panels),
);

prefersDark.onchange = applyTheme;
applyTheme();
onDrop((file) => workspace.openFile(file));
onPaste(paste);
addEventListener("beforeunload", (event) => workspace.hasUnsavedText && event.preventDefault());

if (embedded.served) void followFile(embedded.served, workspace.follower(embedded.name!));
else if (embedded.base64 !== undefined) void workspace.openFile(new File([bytesOf(embedded.base64)], embedded.name!));
