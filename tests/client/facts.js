// Importing this tells the model what the site would tell the page, in English. `files` are the
// lists of deals. Both come from the Python that `make` installs, or from test_node.py.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { facts as known } from "../../src/canfield/client/js/model/facts.js";

const { CANFIELD_FACTS } = process.env;
const cwd = new URL("../../", import.meta.url);
const written = CANFIELD_FACTS
  ? readFileSync(CANFIELD_FACTS)
  : execFileSync(".venv/bin/python", ["-m", "tests.client.node"], { cwd });

export const { facts, files } = JSON.parse(written);

Object.assign(known, facts);
