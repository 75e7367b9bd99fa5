name: tests

on: [push, pull_request]

permissions:
  contents: read

jobs:
  debian:
    runs-on: ubuntu-latest
    container:
      image: debian:12
      options: --init # reaps the orphans that the tests of stopped programs look for
    timeout-minutes: 90
    steps:
      # Without git the checkout is no repository, and the tests install from a clone of it.
      - run: apt-get update && apt-get install --yes --no-install-recommends git ca-certificates
      - uses: actions/checkout@v4
      - run: chown -R root:root . && tests/run.sh
