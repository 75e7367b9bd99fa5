#!/usr/bin/env bash
# Builds rectree and its rivals in build-bench/, and runs the benchmark. See --help for its parts.
set -euo pipefail
cd "$(dirname "$0")/../.."

{
    bash .ci/setup tests
    cmake -B build-bench -G Ninja -DCMAKE_BUILD_TYPE=Release >/dev/null
    cmake --build build-bench --target bench -- --quiet
} >&2
exec python3 tests/bench/main.py "$@"
