// Writes the custom-elements manifest, from which editors and documentation tools learn the element.
// It reads formatted text, since TypeScript 7 has no stable parser API. tests/hosts/manifest.spec.js
// holds the result against the running element.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fail, root } from "./shell.js";

const CLASS = "NQueensElement";
const MODULE = "dist/element.js";

/** @type {Record<string, string>} */
const SLOTS = {
  "": "Shown where the element cannot run.",
  title: "The start of the top bar.",
  tools: "The end of the top bar.",
};

/** The page's own `lang`, which the element observes without a setting for it. */
const LANG = {
  name: "lang",
  description: "The language of the words: `en` or `zh`. Without it, the page's language.",
  type: { text: "string" },
};

/**
 * The text of every file below some folders of www/.
 * @param {string[]} folders
 */
function sourcesIn(...folders) {
  return folders
    .flatMap((folder) =>
      readdirSync(join(root, "www", folder), { recursive: true, encoding: "utf8" })
        .filter((file) => /\.(ts|css)$/.test(file) && !file.includes("generated"))
        .sort()
        .map((file) => readFileSync(join(root, "www", folder, file), "utf8")),
    )
    .join("\n");
}

/**
 * Every different first group of `pattern`.
 * @param {string} text
 * @param {RegExp} pattern
 */
function captures(text, pattern) {
  return [...new Set(Array.from(text.matchAll(pattern), (match) => match[1]))];
}

/**
 * The public instance members of an interface, class or constant, in declarations that tsc wrote.
 * @param {string} declarations
 * @param {string} owner
 */
function membersOf(declarations, owner) {
  const body =
    new RegExp(`(?:interface|class|const) ${owner}\\b.*?\\{\\r?\\n(.*?)^\\}`, "ms").exec(
      declarations,
    )?.[1] ?? fail(`The manifest needs the declaration of ${owner}, which was not found.`);
  const member =
    /^ {4}(?:\/\*\*((?:(?!\*\/).)*)\*\/\s+)?((?:\w+ )*)(\w+)([(:].*?);\r?$(?!\s{6}|\s+\})/gms;
  return Array.from(body.matchAll(member), ([, comment, modifiers, name, rest]) => {
    const [, parameters, type = ""] = /^(?:\((.*)\))?: (.*)$/s.exec(rest) ?? [];
    const description = comment?.replace(/\s*\n\s*\*?/g, "").trim();
    return { name, description, modifiers, parameters, type };
  }).filter(
    ({ name, modifiers }) =>
      !/^constructor$|Callback$/.test(name) && !/static|private|set /.test(modifiers),
  );
}

/** Runs the settings module, which knows the defaults and the attributes' names. */
export async function loadSettings() {
  const { build } = await import("esbuild");
  const { outputFiles } = await build({
    entryPoints: [join(root, "www/model/settings.ts")],
    bundle: true,
    format: "esm",
    write: false,
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}

/**
 * @param {string} declarations
 * @param {Awaited<ReturnType<typeof loadSettings>>} module
 */
function describeSettings(declarations, module) {
  const defaults = module.defaultSettings();
  const typeOf = (/** @type {string} */ name, /** @type {string} */ declared) => {
    const { choices, absent } = module.SETTINGS[name];
    const union = `"${choices?.join('" | "')}"`;
    if (!choices) return declared.replace(/^Setting<(.*)>$/, "$1");
    return Array.isArray(absent) ? `readonly (${union})[]` : union;
  };
  const settings = membersOf(declarations, "SETTINGS").map(({ name, description, type }) => ({
    name,
    description: description ?? fail(`The setting ${name} needs a doc comment, for the manifest.`),
    type: { text: typeOf(name, type) },
  }));
  return {
    fields: settings.map((setting) => ({
      kind: "field",
      ...setting,
      default: JSON.stringify(defaults[setting.name]),
      attribute: module.attributeOf(setting.name),
      reflects: true,
    })),
    attributes: settings.map((setting) => ({
      ...setting,
      name: module.attributeOf(setting.name),
      fieldName: setting.name,
      default: module.writeSetting(defaults[setting.name]) ?? undefined,
    })),
  };
}

/** @param {ReturnType<typeof membersOf>[number]} member */
function describeMember({ name, description, modifiers, parameters, type }) {
  if (parameters === undefined || modifiers.includes("get")) {
    const readonly = /readonly|get/.test(modifiers);
    return { kind: "field", name, description, type: { text: type }, readonly };
  }
  return {
    kind: "method",
    name,
    description,
    parameters: Array.from(
      parameters.matchAll(/(\w+)(\??): (.*?)(?=, \w+\??: |$)/gs),
      ([, name, optional, text]) => ({ name, optional: !!optional, type: { text } }),
    ),
    return: { type: { text: type } },
  };
}

/** @param {string} dist The build's folder, with the type declarations already in it. */
export async function writeManifest(dist) {
  const declared = (/** @type {string} */ name) =>
    readFileSync(join(dist, `types/${name}.d.ts`), "utf8");
  const settings = await loadSettings();
  const { fields, attributes } = describeSettings(declared("model/settings"), settings);
  const markup = sourcesIn("element", "panels", "controls", "ui");
  const parts = [
    ...captures(markup, /\bpart: ["`]([a-z][a-z -]*)/g).flatMap((names) => names.trim().split(" ")),
    // The dock's groups and the panels' cards take their part from their name.
    ...captures(markup, /\bgroup\(\s*"([a-z-]+)"/g),
    ...settings.PANELS,
  ];
  const slots = ["", ...captures(markup, /h\("slot", \{ name: "([a-z-]+)"/g)];

  const element = {
    kind: "class",
    name: CLASS,
    customElement: true,
    tagName: "n-queens",
    description: "Shows the N-Queens backtracking search, forward and backward.",
    superclass: { name: "HTMLElement", package: "global:" },
    attributes: [...attributes, LANG],
    members: [...fields, ...membersOf(declared("element/element"), CLASS).map(describeMember)],
    events: membersOf(declared("element/element"), "NQueensEventMap").map(
      ({ name, description, type }) => ({
        name,
        description,
        type: { text: type.replace(/^Detail<(.*)>$/, "CustomEvent<SearchEvent & { type: $1 }>") },
      }),
    ),
    slots: slots.map((name) => ({ name, description: SLOTS[name] })),
    cssParts: [...new Set(parts)].sort().map((name) => ({ name })),
    cssProperties: captures(sourcesIn("element/styles"), /var\(\s*(--nq-[a-z-]+)/g).map((name) => ({
      name,
    })),
  };
  const declaration = { name: CLASS, module: MODULE };
  const exports = [
    { kind: "js", name: CLASS, declaration },
    { kind: "custom-element-definition", name: element.tagName, declaration },
  ];
  const manifest = {
    schemaVersion: "2.1.0",
    modules: [{ kind: "javascript-module", path: MODULE, declarations: [element], exports }],
  };
  writeFileSync(join(dist, "custom-elements.json"), `${JSON.stringify(manifest, null, 2)}\n`);
}
