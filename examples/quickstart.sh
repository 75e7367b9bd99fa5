#!/usr/bin/env bash
# Installs the packages that are missing, builds rectree, and writes two reports into output/.
set -euo pipefail
cd "$(dirname "$0")/.."

bash .ci/setup build

cmake -B build >/dev/null
cmake --build build --parallel "$(getconf _NPROCESSORS_ONLN)"

echo
build/rectree report simple 4
echo
build/rectree report strict 3
echo
echo "Open $PWD/output/simple-4/index.html in a browser, or try build/rectree --help."
