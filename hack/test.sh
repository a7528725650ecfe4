#!/usr/bin/env bash
# Runs every check: generated code, compatibility, vet, lint, unit tests, the simulation, and the end-to-end tests on the local cluster.

# shellcheck source=hack/lib.sh
source "$(dirname "${BASH_SOURCE[0]}")/lib.sh"
cd "$REPO_ROOT"

usage() {
  cat <<USAGE
Usage: hack/test.sh [--long] [--guests] [generated] [compatibility] [lint] [unit] [simulation] [e2e] [https] [gatewayapi] [nodes]

With no stage named, all run. --long adds the simulation's mutations, and the end-to-end scenarios that take minutes each.
The last four need root on Linux; without that, the stages run in a privileged Docker container.
--guests runs the nodes stage on a real kubelet; read the warning in docs/local-cluster.md first.
USAGE
}

stages=() long=() mutations=() guests=() installed=
for arg in "$@"; do
  case $arg in
    generated | compatibility | lint | unit | simulation | e2e | https | gatewayapi | nodes) stages+=("$arg") ;;
    --long) long=(-long) mutations=(-mutations) ;;
    --guests) guests=(-guests) ;;
    -h | --help) usage && exit ;;
    *) usage >&2 && exit 2 ;;
  esac
done
((${#stages[@]})) || stages=(generated compatibility lint unit simulation e2e https gatewayapi nodes)

# The built-in cluster needs root on Linux. Anyone else gets that in a container, whose caches are kept in volumes.
run_in_docker() {
  docker info >/dev/null 2>&1 || die "the end-to-end tests need Docker, or root on Linux. Start Docker, or run the rest alone:" \
    "hack/test.sh generated compatibility lint unit simulation"
  log "Running the tests in a privileged container"
  exec docker run --rm --init --privileged --volume "$REPO_ROOT:/ebbtide:ro" \
    --volume ebbtide-cache:/root/.cache --volume ebbtide-modules:/go/pkg/mod \
    --env GIT_CONFIG_COUNT=1 --env GIT_CONFIG_KEY_0=safe.directory --env GIT_CONFIG_VALUE_0='*' \
    golang:1.26-bookworm /ebbtide/hack/test.sh "$@"
}

if [[ -z ${EBBTIDE_CONTEXT:-} && ${stages[*]} =~ e2e|https|gatewayapi|nodes ]]; then
  is_root_on_linux || run_in_docker "$@"
  export EBBTIDE_CLUSTER=builtin # The tests call pods by their addresses, which kind hides.
fi

need_go
# These are ko's settings, so that everything but the race detector shares one build cache.
export CGO_ENABLED=0 GOFLAGS="${GOFLAGS:-} -trimpath"
modules=(. hack/node)

# Otherwise the stages would fetch these one by one, with a line for each.
for module in "${modules[@]}" test/gatewayapi; do
  step "Downloading what $module/go.mod requires" go -C "$module" mod download
done

stage_generated() {
  hack/verify-codegen.sh
  local fresh stale=0
  fresh=$(mktemp -d)
  step "Checking vendor/" go mod vendor -o "$fresh/vendor"
  diff -rq vendor "$fresh/vendor" || stale=1
  rm -rf "$fresh"
  ((stale == 0)) || die "vendor/ is out of date. Run 'go mod vendor' and commit the result."
}

stage_compatibility() { hack/verify-compatibility.sh; }

stage_lint() {
  need_tool golangci-lint=2.12 github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.12.2 2.12 golangci-lint version
  for module in "${modules[@]}" test/gatewayapi; do
    (cd "$module" && go vet -tags e2e ./... && golangci-lint run --config "$REPO_ROOT/.golangci.yaml" ./...)
  done
}

# The skipped tests search many seeds, on one goroutine. The simulation stage runs them.
stage_unit() {
  need_apt gcc gcc
  for module in "${modules[@]}"; do
    (cd "$module" && CGO_ENABLED=1 go test -race -vet off -skip '^(TestSimulationCatches|TestSharedLimitHoldsHoweverGatewaysAreUsed)$' ./...)
  done
  step "Building h2spec" build hack/h2spec "$CACHE_DIR/bin/h2spec" github.com/summerwind/h2spec/cmd/h2spec
  CGO_ENABLED=1 go test -race -vet off ./internal/gateway/proxy -run '^TestH2Spec$' -h2spec "$CACHE_DIR/bin/h2spec"
}

# The race detector leaves time for a few seeds only, so the simulations run again without it.
stage_simulation() {
  go test -vet off ./internal/gateway/{outlier,ratelimit} ./pkg/reconciler/rolloutgroup
  go test -vet off -timeout 30m ./test/simulation "${mutations[@]}"
}

# The cluster shares the machine with the tests. Eight of them to a core starve the API server, and
# every step of a controller then takes seconds, which the tests' time limits do not allow for.
e2e() { "$REPO_ROOT/hack/cluster.sh" exec go test -tags e2e -vet off -count 1 -parallel $((4 * $(nproc))) -timeout 60m "$@" "${long[@]}"; }

need_ebbtide() {
  [[ -z $installed ]] || return 0
  installed=yes
  # A cluster that was running before is left running.
  hack/cluster.sh exec true 2>/dev/null || trap 'hack/cluster.sh down' EXIT
  hack/cluster.sh up
  hack/cluster.sh exec hack/install.sh
}

stage_e2e() {
  need_prometheus
  need_ebbtide
  # Serving's tests have time limits, which the others' builds would eat into.
  e2e ./test/e2e/serving -skip '^TestGlobal'
  e2e ./test/e2e/{cli,monitoring,release,zones} -skip '^TestGlobal'
  # These disturb the whole cluster, so they run alone.
  e2e -p 1 ./test/e2e/{serving,zones,release} -run '^TestGlobal'
}

stage_https() {
  need_issuers
  need_gateway_api
  need_ebbtide
  e2e ./test/e2e/https
}

stage_gatewayapi() {
  need_gateway_api
  need_ebbtide
  (cd test/gatewayapi && e2e .)
}

stage_nodes() {
  need_ebbtide
  # A guest's image is built from downloads, which cannot be reached from the cluster's network.
  ((${#guests[@]} == 0)) || hack/cluster.sh node add guest-1
  e2e ./test/e2e/nodes "${guests[@]}"
}

for stage in "${stages[@]}"; do
  log "Stage: $stage"
  began=$SECONDS
  "stage_$stage"
  log "Stage $stage passed in $((SECONDS - began)) s"
done
