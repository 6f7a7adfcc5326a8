import js from "@eslint/js";
import { createNodeResolver, importX } from "eslint-plugin-import-x";
import { defineConfig, globalIgnores } from "eslint/config";
import { builtinModules } from "node:module";
import ts from "typescript-eslint";

/** The folders of src/. Each imports only from those before it, and from src/error.ts. */
const LAYERS =
  "spec binary text module analysis validate reflect builder ir passes optimize link edit diff lint wgsl run entries node vite cli".split(
    " ",
  );
const NODE_LAYERS = ["node", "vite", "cli"];

const NODE_MESSAGE = "The library also runs in browsers, so it uses no Node API.";
const NODE_GLOBALS = ["process", "Buffer", "require", "global", "setImmediate", "__dirname", "__filename"];
const portable = [
  { regex: `^(node:.*|${builtinModules.join("|")})$`, message: NODE_MESSAGE },
  { regex: "^(?!node:)[^.]", message: "The library has no run-time dependency." },
];
const forbid = (...patterns) => ({ "no-restricted-imports": ["error", { patterns }] });

function layer(name, index) {
  const later = [...LAYERS.slice(index + 1), "index\\.js"].join("|");
  const order = {
    regex: `^(\\.\\./)+(${later})(/|$)`,
    message: `src/${name} imports only from: ${["error", ...LAYERS.slice(0, index)].join(", ")}.`,
  };
  return { files: [`src/${name}/**`], rules: NODE_LAYERS.includes(name) ? forbid(order) : forbid(order, ...portable) };
}

export default defineConfig(
  globalIgnores(["dist", "src/**/generated", "examples/webgpu/shaders"]),
  js.configs.recommended,
  ts.configs.recommended,
  {
    files: ["**/*.js"],
    languageOptions: { globals: { process: "readonly", console: "readonly", URL: "readonly" } },
  },
  {
    rules: {
      eqeqeq: "error",
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
    },
  },
  {
    // In a circle of values, what is defined at load time depends on the file that is imported first. Types may form one.
    files: ["**/*.{js,ts}"],
    plugins: { "import-x": importX },
    settings: {
      "import-x/extensions": [".js", ".ts"],
      "import-x/resolver-next": [createNodeResolver({ extensionAlias: { ".js": [".ts", ".js"] } })],
    },
    rules: { "import-x/no-cycle": ["error", { ignoreExternal: true }] },
  },
  {
    files: ["src/**/*.ts"],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
      // Enum values are read from words as plain numbers, and the grammar gives some of them several names.
      "@typescript-eslint/no-unsafe-enum-comparison": "off",
      "@typescript-eslint/no-unsafe-enum-assignment": "off",
      "@typescript-eslint/no-duplicate-enum-values": "off",
      "no-restricted-syntax": [
        "error",
        {
          selector: ":matches(PropertyDefinition, AssignmentExpression[left.type='MemberExpression']) > :function",
          message:
            "V8 makes such a closure in its old generation, where it keeps all that it reaches alive long after the call.",
        },
      ],
      "@typescript-eslint/restrict-template-expressions": [
        "error",
        { allow: [{ from: "file", name: ["Inst", "EntryPoint", "Type"] }] },
      ],
    },
  },
  {
    files: ["src/**"],
    ignores: NODE_LAYERS.map((name) => `src/${name}/**`),
    rules: {
      ...forbid(...portable),
      "no-restricted-globals": ["error", ...NODE_GLOBALS.map((name) => ({ name, message: NODE_MESSAGE }))],
    },
  },
  { files: ["src/error.ts"], rules: forbid({ regex: ".", message: "Every folder imports src/error.ts." }) },
  LAYERS.map(layer),
  {
    files: ["inspector/**/*.ts"],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      ...forbid(portable[0]),
      "@typescript-eslint/no-floating-promises": "error",
      "no-restricted-properties": [
        "error",
        ...["outerHTML", "insertAdjacentHTML"].map((property) => ({ property, message: "Names stay text: use h()." })),
      ],
    },
  },
);
