#!/usr/bin/env bash
# Builds the fuzz targets in build-fuzz/, under ASan and UBSan, and runs one after another.
#
#     tests/fuzz/run.sh             each target for ten minutes
#     tests/fuzz/run.sh 30 traces   this one for 30 seconds
#
# What fails is left in build-fuzz/found/TARGET/; give such a file to the target to see why. Once
# the fault is mended, keep the input in tests/fuzz/inputs/TARGET/, which ctest replays.
set -euo pipefail
cd "$(dirname "$0")/../.."

seconds=${1-600}
targets=("${@:2}")
((${#targets[@]} > 0)) || targets=(arguments traces moves)
here=tests/fuzz
work=build-fuzz
declare -A longest=([arguments]=512 [traces]=4096 [moves]=512) # inputs, in bytes

export G_SLICE=always-malloc G_DEBUG=fatal-criticals

# Writes a seed for each line of standard input with each of the files: the line, then the file.
combine() {
    local folder=$1 count=0 line file
    shift
    while IFS= read -r line; do
        for file; do
            ((++count))
            cat - "$file" <<<"$line" >"$folder/seed-$count"
        done
    done
}

seed() {
    case $1 in
    arguments) combine "$2" /dev/null <$here/seeds/commands.txt ;;
    traces)
        $work/rectree trace 2 -o $work/hanoi.jsonl
        $work/rectree trace mergesort 3,1,2 -o $work/mergesort.jsonl
        combine "$2" $here/seeds/*.jsonl $work/*.jsonl <$here/seeds/commands.txt
        ;;
    moves) combine "$2" tests/data/moves/*.{txt,csv} <$here/seeds/checks.txt ;;
    esac
}

dictionary() {
    cat "$here/$1.dict"
    $work/rectree --help | grep -o -- '--[a-z-]*' | sort -u | sed 's/.*/" & "/'
}

# In a child process, so that one fault does not end the search for others.
fuzz() {
    local target=$1 corpus=$work/corpus/$1 found=$work/found/$1
    rm -rf "$found"
    mkdir -p "$corpus" "$found"
    seed "$target" "$corpus"
    dictionary "$target" >"$work/$target.dict"
    nice "$work/$here/fuzz_$target" "$corpus" "$here/inputs/$target" -dict="$work/$target.dict" \
        -max_total_time="$seconds" -max_len="${longest[$target]}" -timeout=30 -report_slow_units=30 \
        -artifact_prefix="$found/" -fork=1 -ignore_crashes=1 >"$work/$target.log" 2>&1 || true
    echo "$target: $(grep '^#' "$work/$target.log" | tail -n 1)"
    grep -q '^INFO: fuzzed for' "$work/$target.log" && ! find "$found" -type f | grep .
}

for target in "${targets[@]}"; do
    if [[ ! $seconds =~ ^[1-9][0-9]*$ || -z ${longest[$target]-} ]]; then
        echo "Usage: $0 [SECONDS [arguments|traces|moves]...]" >&2
        exit 2
    fi
done

# Tracing comparisons slows the readers' searches several times over; dictionaries do its work.
flags='-O1 -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp'
cmake -B $work -G Ninja -DCMAKE_C_COMPILER=clang -DCMAKE_BUILD_TYPE=Debug -DRECTREE_FUZZ=ON \
    -DRECTREE_SANITIZE=ON -DCMAKE_C_FLAGS="$flags" >/dev/null
cmake --build $work --target rectree_command "${targets[@]/#/fuzz_}" -- --quiet

status=0
for target in "${targets[@]}"; do
    fuzz "$target" || status=1
done
exit $status
