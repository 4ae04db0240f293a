// Holds the client to the oldest browsers that the README names, by MDN's tables of support.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { parse, walk } from "css-tree";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

const OLDEST = { safari_ios: 15.6, chrome: 105, firefox: 121 };
const PACKAGE = new URL("../../src/canfield/", import.meta.url);

/** Newer than that, but the page does well without them. */
const NICETIES = new Set([
  "cursor",
  "forced-color-adjust",
  "overscroll-behavior",
  "resize",
  "scrollbar-color",
  "text-wrap",
  // Trusted Types: a browser that lacks them does not demand them either.
  "createPolicy",
  "createScriptURL",
  // Where there is no share sheet, a result is copied and a record is downloaded.
  "share",
  // Only the engine on the device, which needs Safari 16.4. It grows a table of WebAssembly.
  "DecompressionStream",
  "grow",
  // These two stand beside their prefixed forms.
  "text-size-adjust",
  "user-select",
]);

const isSupported = (feature) =>
  Object.entries(OLDEST).every(([browser, oldest]) =>
    [feature.__compat.support[browser]].flat().some((it) => {
      const since = Number.parseFloat(String(it?.version_added).replace("≤", ""));
      return since <= oldest && !it.prefix && !it.flags && !it.alternative_name;
    }),
  );

const isTooNew = (feature) => Boolean(feature?.__compat) && !isSupported(feature);

const sources = (ending) =>
  readdirSync(PACKAGE, { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => readFileSync(new URL(name, PACKAGE), "utf8"));

function tooNewInStyles(text) {
  const found = new Set();
  const check = (name, ...features) => features.some(isTooNew) && found.add(name);
  const { types, properties, selectors } = css;
  walk(parse(text, { parseCustomProperty: true }), function (node) {
    const { type, name, property, unit, value } = node;
    const within = properties[this.declaration?.property];
    if (type === "Declaration" && property[0] !== "-") check(property, properties[property]);
    if (type === "Function") check(`${name}()`, types[name], types.color[name]);
    if (type === "Atrule") check(`@${name}`, css["at-rules"][name]);
    if (type === "NestingSelector") check("&", selectors.nesting);
    if (type.startsWith("Pseudo") && name[0] !== "-") check(`:${name}`, selectors[name]);
    if (NICETIES.has(this.declaration?.property)) return;
    if (type === "Identifier") check(`${this.declaration?.property}: ${name}`, within?.[name]);
    if (type === "Operator" && value === "/") check("content: … / …", within?.alt_text);
    if (type === "Dimension") {
      check(unit, types.length[unit.startsWith("cq") ? "container_query_length_units" : unit]);
    }
  });
  return [...found].filter((name) => !NICETIES.has(name));
}

/** Without types, a name is known to be too new only if it is so on every kind of object. */
function tooNewInScripts(text) {
  const { builtins } = javascript;
  const owners = [...[api, builtins, builtins.Intl].flatMap(Object.values), api];
  const called = text.matchAll(/(?:\.|new )(\w+)\(|\.(aria\w+)/g);
  const names = new Set([...called].map(([, method, property]) => method ?? property));
  const isOurs = (name) => new RegExp(`^ *(async |static )?${name}\\(.*{$`, "m").test(text);
  return [...names].filter((name) => {
    const features = owners.flatMap((owner) => [owner[name], owner[`${name}_static`]]);
    const known = features.filter((feature) => feature?.__compat);
    return known.length > 0 && known.every(isTooNew) && !isOurs(name) && !NICETIES.has(name);
  });
}

test("the styles use nothing that an old browser lacks", () => {
  assert.deepEqual(tooNewInStyles(sources(".css").join("\n")), []);
});

test("the scripts call nothing that an old browser lacks", () => {
  assert.deepEqual(tooNewInScripts(sources(".js").join("\n")), []);
});

test("what has kept old browsers out before would be noticed", () => {
  const styles = 'a { content: "x" / ""; color: color-mix(in srgb, red, blue); width: 1cqw }';
  assert.deepEqual(tooNewInStyles(styles), ["content: … / …", "color-mix()", "cqw"]);
  const script = "games.toReversed().at(0); Object.groupBy(games, grade); it.checkVisibility()";
  assert.deepEqual(tooNewInScripts(script), ["toReversed", "groupBy", "checkVisibility"]);
});
