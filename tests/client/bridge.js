// Calls the model's functions for node.py: one line of JSON in, and one out.

import { createInterface } from "node:readline";
import "./facts.js";

const MODEL = new URL("../../src/canfield/client/js/model/", import.meta.url);
const { tablesOf } = await import(new URL("rulebook/game.js", MODEL));

/** JSON has no Infinity. A game that begins at a table of the test's making needs no deal. */
function revive(key, value) {
  if (key === "redeals") return value ?? Infinity;
  if (value?.start) tablesOf(value, [value.start]);
  return value;
}

for await (const line of createInterface({ input: process.stdin })) {
  const [path, name, ...values] = JSON.parse(line, revive);
  const module = await import(new URL(path, MODEL));
  try {
    console.log(JSON.stringify({ value: module[name](...values) ?? null }));
  } catch (error) {
    if (!("isCut" in error)) throw error;
    console.log(JSON.stringify({ unreadable: error.message }));
  }
}
