#!/usr/bin/env bash
# Installs what is missing, and runs every test and check. It builds in build-tests/.
#
#     tests/run.sh                  all the stages
#     tests/run.sh format sanitize  only these
set -uo pipefail
cd "$(dirname "$0")/.." || exit

stages=(format lint tidy gcc clang sanitize graphviz14 pythons gcc15 jdk25 install playground)
work=$PWD/build-tests
cores=$(getconf _NPROCESSORS_ONLN)
passed=0
failed=0
failures=()

# Suites that examine the project or the tracers of Java and C++, which are slow, and so run once.
once='test_(docs|install|java_[a-z]+|cpp_[a-z]+|long_jobs|symbols|structure|completions)'

# Suites in which Graphviz has no part.
undrawn='test_(programs|python_|c_facts|several_files|check|reader|wrong_solvers|terminal|saved)'

# Runs a command as one test.
check() {
    local name=$1
    shift
    if "$@"; then
        echo "$name: passed"
        ((++passed))
    else
        ((++failed))
        failures+=("$name")
        return 1
    fi
}

# Runs a command on all the code whose name matches. What is in tests/data is input, not code.
on_files() {
    local pattern=$1
    shift
    find include src tests examples -path tests/data -prune -o -name node_modules -prune \
        -o -type f -name "$pattern" -print0 | xargs -0 "$@"
}

configure() {
    local name=$1
    shift
    cmake -B "$work/$name" -G Ninja -DRECTREE_WERROR=ON -DRECTREE_ALL_TESTS=ON "$@" >/dev/null
}

build() {
    configure "$@" && cmake --build "$work/$1" -- --quiet
}

# Runs CTest in a build, and adds its counts to ours.
suites() {
    local name=$1 results=$work/$1/results.xml suite
    shift
    rm -f "$results"
    ctest --test-dir "$work/$name" --parallel "$cores" --output-on-failure --no-tests=error \
        --output-junit "$results" "$@"
    check "$name: suites were found" grep -q '<testcase ' "$results" >/dev/null || return
    ((passed += $(grep -c '<testcase .* status="run"' "$results")))
    while read -r suite; do
        ((++failed))
        failures+=("$name: $suite")
    done < <(sed -n '/status="run"/!s/.*<testcase name="\([^"]*\)".*/\1/p' "$results")
}

stage_format() {
    check clang-format on_files '*.[ch]' clang-format --dry-run --Werror
    check "clang-format: C++" on_files '*.[ch]pp' clang-format --dry-run --Werror
}

stage_lint() {
    check shellcheck on_files '*.sh' shellcheck .ci/run .ci/setup src/manual/*.bash
    check flake8 on_files '*.py' flake8
    check mypy mypy --strict src tests/bench
    check checkstyle on_files '*.java' checkstyle -c tests/checkstyle.xml
    check eslint tests/node_modules/.bin/eslint --config tests/eslint.config.js --max-warnings 0 .
    check tsc tests/node_modules/.bin/tsc --project tests
}

stage_tidy() {
    check "clang-tidy: configure" configure clang -DCMAKE_C_COMPILER=clang &&
        check clang-tidy on_files '*.c' -P "$cores" -n 8 clang-tidy -p "$work/clang" --quiet \
            --extra-arg=-fno-caret-diagnostics
}

stage_gcc() {
    check "gcc: build" build gcc -DCMAKE_C_COMPILER=gcc && suites gcc --exclude-regex test_install
}

stage_clang() {
    check "clang: build" build clang -DCMAKE_C_COMPILER=clang &&
        suites clang --exclude-regex "browser/|$once|test_python_"
}

# Whole stack traces are too slow for the suites, but only they tell Cairo's leaks from ours.
pictures_free_all() {
    local -x ASAN_OPTIONS=fast_unwind_on_malloc=0
    local -x LSAN_OPTIONS=suppressions=tests/leaks/by-function.supp
    printf '%s\n' {tree,'tree --unique',compare,states}' 2 -f '{svg,pdf,png,tex} \
        'tree 6 --depth all --page 100x100mm --pegs 左,中,右 -f pdf' 'step 2 -f html' \
        {tree,states}' 1 --layout dot -f '{svg,png} 'animate 2 -f '{gif,pdf} 'worksheet 2 -f '{pdf,svg} |
        xargs -L 1 -P "$cores" "$work/sanitize/rectree" >/dev/null
}

stage_sanitize() {
    local -x G_SLICE=always-malloc # or GLib's own pools would hide leaks
    check "sanitize: build" build sanitize -DRECTREE_SANITIZE=ON -DCMAKE_BUILD_TYPE=Debug ||
        return
    suites sanitize --exclude-regex "browser/|$once"
    check "sanitize: pictures free all" pictures_free_all
}

# Installs packages of conda-forge in $work/conda/NAME. Without micromamba, it only says so.
from_conda() {
    local name=$1
    shift
    if ! command -v micromamba >/dev/null; then
        echo "$1 is not tried: it comes from conda-forge, and micromamba is not here."
        return 1
    fi
    [[ -d $work/conda/$name/bin ]] ||
        check "$name: install" micromamba create --yes --quiet --prefix "$work/conda/$name" \
            --override-channels --channel conda-forge "$@"
}

# Runs the suites that match with such a package's programs first on the PATH.
suites_with() {
    local name=$1 package=$2 pattern=$3
    from_conda "$name" "$package" &&
        check "$name: build" build gcc -DCMAKE_C_COMPILER=gcc &&
        PATH=$work/conda/$name/bin:$PATH suites gcc --tests-regex "$pattern"
}

stage_graphviz14() {
    local prefix=$work/conda/graphviz14
    # zlib, expat and xorgproto bring the pkg-config files that Graphviz's and Cairo's refer to.
    from_conda graphviz14 graphviz=14 glib zlib expat xorg-xorgproto || return
    local -x PKG_CONFIG_PATH=$prefix/lib/pkgconfig:$prefix/share/pkgconfig
    check "graphviz14: build" build graphviz14 &&
        suites graphviz14 --exclude-regex "browser/|$once|$undrawn"
}

# The oldest Python that the tracer is for, and the newest.
stage_pythons() {
    local version
    for version in 3.8 3.14; do
        suites_with "python$version" "python=$version" 'cli/test_(python_[a-z]+|programs)$'
    done
}

# Users' programs, with a compiler that takes C23 by default and refuses more of the old styles.
stage_gcc15() {
    suites_with gcc15 gcc=15 'cli/test_programs(_diagnoses)?$'
}

stage_jdk25() {
    suites_with jdk25 openjdk=25 cli/test_java_facts
}

stage_install() {
    check "install: configure" configure gcc -DCMAKE_C_COMPILER=gcc &&
        suites gcc --tests-regex test_install
}

# The site is built in build-playground/, and held to the command.
stage_playground() {
    check "playground: build" examples/playground.sh &&
        check "playground: the command" build gcc -DCMAKE_C_COMPILER=gcc || return
    check "playground: tsc" tests/node_modules/.bin/tsc --project src/playground
    # Much of their time is waiting, for a browser or for a limit, so they all run at once.
    RECTREE=$work/gcc/rectree check "playground: suites" node --test --test-concurrency=3 \
        tests/playground/*.test.js
}

(($# > 0)) || set -- "${stages[@]}"
for stage; do
    if ! declare -F "stage_$stage" >/dev/null; then
        echo "There is no stage \"$stage\"; choose from: ${stages[*]}" >&2
        exit 2
    fi
done

if check set-up bash .ci/setup tests; then
    for stage; do
        printf '\n== %s (after %d s)\n' "$stage" "$SECONDS"
        "stage_$stage" </dev/null
    done
fi

printf '\nFinished in %d s.\n' "$SECONDS"
((failed == 0)) || printf 'Failed: %s\n' "${failures[@]}"
echo "$passed passed, $failed failed"
((failed == 0))
