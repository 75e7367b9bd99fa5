#!/usr/bin/env bash
# Proves the package list: runs a command of the README in a bare Debian, on a clone of HEAD.
#
#     sudo tests/bare-debian.sh FOLDER bookworm|trixie quickstart|tests|playground|package [MIRROR]
#
# `package` makes the .deb in one root, and installs and runs it in another that has no compiler.
# Each job has a root of its own in FOLDER. It is kept, so that a second run installs nothing;
# remove it to start bare again. MIRROR defaults to the one that this machine's apt uses.
set -euo pipefail

project=$(realpath "$(dirname "$0")/..")

fail() {
    echo "$1" >&2
    exit 2
}

mirror_of_this_machine() {
    apt-get indextargets --format "\$(REPO_URI)" 'Label: Debian' | sed -n 1p
}

# Makes the root of that name, unless it is there.
make_root() {
    if [[ ! -d $folder/base ]]; then
        [[ $mirror ]] || fail "This machine's apt has no Debian mirror; name one after the job."
        unshare --mount debootstrap --variant=minbase "$release" "$folder/base.part" "$mirror"
        mv "$folder/base.part" "$folder/base"
    fi
    [[ -d $folder/$1 ]] || cp --archive "$folder/base" "$folder/$1"
    cp /etc/hosts /etc/resolv.conf "$folder/$1/etc/"
    # A network that has its own certificate authority needs it inside too, for npm.
    cat "${NODE_EXTRA_CA_CERTS:-/dev/null}" >"$folder/$1/etc/extra-ca.pem"
}

# Runs a shell command in a root. The mounts are private, and end with it.
inside() {
    unshare --mount bash -es "$folder/$1" "$2" <<'SCRIPT'
mount --rbind /dev "$1/dev"
mount --types proc proc "$1/proc"
exec chroot "$1" env -i HOME=/root LANG=C.UTF-8 PATH=/usr/local/bin:/usr/sbin:/usr/bin \
    NODE_EXTRA_CA_CERTS=/etc/extra-ca.pem bash -ec "$2" </dev/null
SCRIPT
}

in_fresh_clone() {
    make_root "$1"
    rm -rf "${folder:?}/$1/rectree"
    git clone --quiet --no-hardlinks "$project" "$folder/$1/rectree"
    inside "$1" "cd /rectree; $2"
}

job_quickstart() {
    in_fresh_clone quickstart 'examples/quickstart.sh
        ctest --test-dir build
        cmake --install build
        rectree --version'
}

job_tests() {
    in_fresh_clone tests tests/run.sh
}

job_playground() {
    in_fresh_clone playground examples/playground.sh
}

job_package() {
    in_fresh_clone tests '.ci/setup tests
        cmake -B build -G Ninja -DBUILD_TESTING=OFF
        cmake --build build --target package'
    make_root package
    cp "$folder"/tests/rectree/build/rectree_*.deb "$folder/package/tmp/rectree.deb"
    inside package 'cd /tmp
        apt-get update
        apt-get install --yes --reinstall --no-install-recommends ./rectree.deb
        rectree report 4
        rectree tree 4 -o tree.png
        rectree tree 4 --unique -o unique.pdf'
}

declare -F "job_${3-}" >/dev/null ||
    fail "Usage: $0 FOLDER bookworm|trixie quickstart|tests|playground|package [MIRROR]"
((EUID == 0)) || fail "Making and entering a root needs root: run this with sudo."
command -v debootstrap >/dev/null || fail "This needs debootstrap: apt-get install debootstrap"
release=$2
mkdir -p "$1/$release"
folder=$(realpath "$1/$release")
mirror=${4:-$(mirror_of_this_machine)}
"job_$3"
