#!/usr/bin/env bash
# Installs the packages that are missing, and builds the playground into output/playground. What is
# slow to make is kept in build-playground/.
set -euo pipefail
cd "$(dirname "$0")/.."

work=$PWD/build-playground
sources=$work/debian

# With a list of its own, apt needs no root, and leaves the system's lists as they are. The release
# is fixed, since src/playground/glib.cmake is written for its GLib.
private_apt() {
    apt-get --quiet=2 -o Dir::Etc::SourceList="$sources/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$sources/lists" -o Dir::Cache="$sources" -o APT::Sandbox::User=root "$@"
}

# The one that this machine's apt uses. Only after an update does apt know which is Debian's own.
debian_mirror() {
    local format="\$(REPO_URI)"
    {
        apt-get indextargets --format "$format" 'Label: Debian'
        apt-get indextargets --format "$format" --no-release-info 'Component: main'
    } | sed -n 1p
}

fetch_sources() {
    local keys=/usr/share/keyrings/debian-archive-keyring.gpg package
    rm -rf "$sources"
    mkdir -p "$sources/lists/partial"
    cd "$sources"
    echo "deb-src [signed-by=$keys] $(debian_mirror) bookworm main" >sources.list
    private_apt update
    for package in glib2.0 jansson zlib; do
        private_apt source --download-only "$package"
        dpkg-source --no-check --extract "$package"_*.dsc "$package" >/dev/null # apt has checked it
    done
    touch fetched
}

bash .ci/setup playground
[[ -e $sources/fetched ]] || (fetch_sources)

if ! cmp --quiet src/playground/package-lock.json "$work/installed.json"; then
    cp src/playground/package{,-lock}.json "$work"
    npm ci --prefix "$work" --ignore-scripts --silent
    cp "$work/package-lock.json" "$work/installed.json"
fi

# Debian's Emscripten finds its own modules only through this, if Node.js is not Debian's.
export NODE_PATH=$work/node_modules:/usr/share/nodejs
emcmake cmake -B "$work" -G Ninja -DCMAKE_BUILD_TYPE=MinSizeRel -DBUILD_TESTING=OFF \
    -DRECTREE_TRACE_C=OFF -DRECTREE_DEBIAN_SOURCES="$sources" >/dev/null 2>"$work/cmake.log" ||
    { cat "$work/cmake.log" >&2 && exit 1; }
cmake --build "$work"
node src/playground/site.js "$work" output/playground

echo
echo "Serve it with: python3 -m http.server --bind 127.0.0.1 --directory $PWD/output/playground"
