#!/usr/bin/env bash
# Gradescope runs this once, as root, when the autograder is uploaded. All downloads happen here.
# The zip holds this file, run_autograder, Reprise in reprise/ and your assignment in assignment/.
set -euo pipefail
cd "${AUTOGRADER:-/autograder}/source"
export PATH=/opt/deno/node_modules/.bin:$PATH

# Add what your language needs, such as default-jdk-headless. Reprise itself needs gcc.
export DEBIAN_FRONTEND=noninteractive
apt-get update
apt-get install -y gcc g++ make npm
npm install --prefix /opt/deno deno@2.9.6
deno cache --lock=reprise/deno.lock --frozen reprise/cli.ts reprise/commands/*.ts

# A submission runs as another user, who has no business with anything in /autograder.
chmod go= ..

# A broken assignment stops the upload, before any student meets it.
deno run -qA --cached-only --lock=reprise/deno.lock --frozen \
  reprise/cli.ts mark assignment --print-rubric
