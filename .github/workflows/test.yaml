name: test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
          fetch-depth: 0 # The compatibility stage reads the released commit.
      - uses: actions/setup-go@v5
        with:
          go-version-file: go.mod
          cache: false # The tests run as root, whose caches this would not keep.
      # With it the scripts fetch Kubernetes, ko and the linter, which they would otherwise build.
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
          micromamba-binary-path: ${{ runner.temp }}/bin/micromamba
      # The built-in cluster needs root, and is the one that the tests can make faults on.
      - name: Test
        run: |
          sudo git config --global --add safe.directory "$GITHUB_WORKSPACE"
          sudo env "PATH=$RUNNER_TEMP/bin:$PATH" EBBTIDE_CLUSTER=builtin hack/test.sh
