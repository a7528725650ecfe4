#!/usr/bin/env bash
# Measures this checkout beside its baselines on the built-in cluster. See docs/performance.md.
# Its arguments go to test/bench: 'hack/bench.sh -help' lists them.

# shellcheck source=hack/lib.sh
source "$(dirname "${BASH_SOURCE[0]}")/lib.sh"
cd "$REPO_ROOT"

# The benchmark reads the pods' processes and enters their networks.
[[ ${EBBTIDE_CLUSTER:-builtin} == builtin && -z ${EBBTIDE_CONTEXT:-} ]] ||
  die "the benchmark runs on the built-in cluster only. Unset EBBTIDE_CLUSTER and EBBTIDE_CONTEXT."
export EBBTIDE_CLUSTER=builtin

need_go
log "Building the benchmark"
bench=$CACHE_DIR/bin/ebbtide-bench
CGO_ENABLED=0 go build -buildvcs=false -trimpath -o "$bench" ./test/bench
# Ends here after -help or a wrong flag, before minutes of set-up.
[[ $("$bench" -check "$@") == ok ]] || exit 2

need_apt wrk wrk
need_apt nghttp2-client h2load
need_apt haproxy haproxy
need_gateway_api

if ! hack/cluster.sh exec true 2>/dev/null; then
  trap 'hack/cluster.sh down' EXIT
  hack/cluster.sh up
fi
hack/cluster.sh exec hack/install.sh >&2
hack/cluster.sh exec "$bench" "$@"
