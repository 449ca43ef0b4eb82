#!/usr/bin/env bash
# Gradescope runs this once, as root, when the autograder is uploaded. All downloads happen here.
# The zip holds this file, run_autograder, Reprise in reprise/ and your assignment in assignment/.
set -euo pipefail
cd "${AUTOGRADER:-/autograder}/source"
export PATH=/opt/deno/node_modules/.bin:$PATH

# Add what your language needs, such as default-jdk-headless or nodejs. Reprise itself needs gcc.
packages=(gcc g++ make)
if ! dpkg -s "${packages[@]}" > /dev/null 2>&1; then
  apt-get update && apt-get install -y "${packages[@]}"
fi
if ! command -v deno > /dev/null; then
  apt-get update && apt-get install -y npm
  npm install --prefix /opt/deno deno@2.9.6
fi
deno cache --lock=reprise/deno.lock --frozen reprise/cli.ts reprise/commands/*.ts

# A submission runs as another user, who has no business with anything in this folder.
chmod go= .

# A broken assignment stops the upload, before any student meets it.
deno run -qA --cached-only reprise/cli.ts mark assignment --print-rubric
