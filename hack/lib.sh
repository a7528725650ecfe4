# shellcheck shell=bash
# Shared by the scripts in hack/: logging, waiting, and installing tools. Source it; do not run it.

set -euo pipefail

# shellcheck disable=SC2034 # The scripts that source this use it.
REPO_ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
CACHE_DIR=${XDG_CACHE_HOME:-$HOME/.cache}/ebbtide

# The last release, with which the working tree must stay compatible.
# shellcheck disable=SC2034
RELEASED_COMMIT=27f7a3d

# We install a tool only if the one on the PATH is missing or too old, so ours must come first.
PATH=$CACHE_DIR/bin:$CACHE_DIR/tools/bin:$PATH:/usr/sbin:/sbin

log() { printf '==> %s\n' "$*" >&2; }

die() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

have() { command -v "$1" >/dev/null; }

is_root_on_linux() { [[ $(uname -s) == Linux ]] && ((EUID == 0)); }

# step TITLE CMD... runs a slow and talkative program. It prints TITLE, and then a dot every five seconds.
# What CMD writes to standard error is shown only if it fails.
step() {
  local title=$1 began=$SECONDS errors dots status=0
  shift
  errors=$(mktemp)
  printf '==> %s ' "$title" >&2
  # A background job ignores Ctrl-C, so this one ends by itself once the script has gone.
  while sleep 5 >/dev/null 2>&1 && kill -0 $$ 2>/dev/null; do printf .; done >&2 &
  dots=$!
  disown
  "$@" 2>"$errors" || status=$?
  kill "$dots"
  if ((status == 0)); then
    printf ' %d s\n' $((SECONDS - began)) >&2
  else
    printf ' failed\n' | cat - "$errors" >&2
  fi
  rm -f "$errors"
  return "$status"
}

# retry SECONDS CMD... repeats CMD, silently, until it succeeds or the time is up.
retry() {
  local deadline=$((SECONDS + $1))
  shift
  until "$@" >/dev/null 2>&1; do
    ((SECONDS < deadline)) || return 1
    sleep 0.25
  done
}

# version_at_least MINIMUM CMD... succeeds if the first version that CMD prints is MINIMUM or later.
# It also succeeds if CMD prints no version, as conda-forge's builds of ko and golangci-lint do.
version_at_least() {
  local minimum=$1 output
  shift
  output=$("$@" 2>&1) || return 1
  [[ $output != *'(devel)'* && $output =~ [0-9]+\.[0-9]+(\.[0-9]+)? ]] || return 0
  printf '%s\n' "$minimum" "${BASH_REMATCH[0]}" | sort -C -V
}

# conda_install PACKAGE installs it from conda-forge.
conda_install() {
  local action=create
  have micromamba || die "micromamba (https://mamba.readthedocs.io) is needed, to fetch $1 from conda-forge."
  [[ -d $CACHE_DIR/tools/conda-meta ]] && action=install
  step "Installing $1 into $CACHE_DIR/tools" \
    micromamba "$action" --yes --quiet --prefix "$CACHE_DIR/tools" --override-channels --channel conda-forge "$1" >&2
  hash -r
}

# go_install PACKAGE builds a program into our part of the PATH. PACKAGE is a path with a version, or one of Kubernetes' commands.
go_install() {
  local where=(-C /) stamps='' version library
  if [[ $1 == k8s.io/kubernetes/* ]]; then
    where=(-C "$REPO_ROOT/hack/kubernetes")
    # Without a stamp the programs call themselves v0.0.0, which clients refuse.
    version=$(go list "${where[@]}" -m -f '{{.Version}}' k8s.io/kubernetes)
    for library in component-base client-go/pkg; do
      stamps+=" -X k8s.io/$library/version.gitVersion=$version"
    done
  fi
  step "Building $1 into $CACHE_DIR/bin" \
    env GOBIN="$CACHE_DIR/bin" GOFLAGS='' CGO_ENABLED=0 go install "${where[@]}" -buildvcs=false -trimpath -ldflags "-s -w$stamps" "$1"
  hash -r
}

# build MODULE OUTPUT PACKAGES builds from one of our tool modules. It uses ko's settings, so that the two share compiled packages.
build() {
  CGO_ENABLED=0 go build -C "$REPO_ROOT/$1" -mod=readonly -buildvcs=false -trimpath -ldflags '-s -w' -o "$2" "$3"
}

# need_tool CONDA_PACKAGE GO_PACKAGE MINIMUM CMD... installs a program, unless CMD prints a version that fits.
# Go alone is enough for that, but fetching with micromamba saves minutes.
need_tool() {
  local conda_package=$1 go_package=$2 minimum=$3
  shift 3
  version_at_least "$minimum" "$@" && return
  if have micromamba; then conda_install "$conda_package"; else go_install "$go_package"; fi
  version_at_least "$minimum" "$@" || die "$(command -v "$1" || echo "$1") is not version $minimum or later, even after installing it."
}

# apt_get ARGS... runs apt-get. If that fails, it updates the package lists and tries once more.
apt_get() {
  export DEBIAN_FRONTEND=noninteractive
  apt-get -qq "$@" >/dev/null 2>&1 || { apt-get -qq update && apt-get -qq "$@"; } >&2
}

# need_apt PACKAGE PROGRAM installs a Debian package, unless PROGRAM is on the PATH.
need_apt() {
  have "$2" && return
  if ! have apt-get || ((EUID != 0)); then
    die "$2 is needed. Install it (Debian's package is $1) and try again."
  fi
  step "Installing $1" apt_get install --yes --no-install-recommends "$1"
}

# need_prometheus unpacks Debian's package, since installing it would start a service.
need_prometheus() {
  have prometheus && have promtool && return
  have apt-get || die "prometheus and promtool are needed. Put them on your PATH (https://prometheus.io/download)."
  log "Unpacking prometheus into $CACHE_DIR/bin"
  local dir package
  dir=$(mktemp -d)
  for package in prometheus promtool; do
    # In Debian 12 the first package has both programs.
    [[ -x $dir/usr/bin/$package ]] || (cd "$dir" && apt_get download "$package" && dpkg-deb --extract "$package"_*.deb .)
    install -D "$dir/usr/bin/$package" "$CACHE_DIR/bin/$package"
  done
  rm -rf "$dir"
}

# need_issuers builds Pebble and fetches cert-manager's CRDs, for test/e2e/https. The cluster's network has no route out.
need_issuers() {
  local module=github.com/cert-manager/cert-manager@v1.21.3 sum=h1:s5xNJPfWSiBWLAxMmXw8runfcXMVVWM4kcMpZ1OODbY= found
  step "Building Pebble" build hack/pebble "$CACHE_DIR/bin/pebble" github.com/letsencrypt/pebble/v2/cmd/pebble
  found=$(cd / && go mod download -json "$module")
  [[ $found == *"\"$sum\""* ]] || die "$module does not have the checksum $sum: $found"
  ln -sfn "$(sed -n 's/.*"Dir": "\(.*\)",/\1/p' <<<"$found")/deploy/crds" "$CACHE_DIR/cert-manager-crds"
}

# need_gateway_api downloads Gateway API and its conformance suite, and says where its CRDs are.
need_gateway_api() {
  go -C "$REPO_ROOT/test/gatewayapi" mod download
  GATEWAY_API_CRDS=$(go -C "$REPO_ROOT/test/gatewayapi" list -m -f '{{.Dir}}' sigs.k8s.io/gateway-api)/config/crd/standard
  export GATEWAY_API_CRDS
}

need_go() { have go || die "Go is needed. Install it from https://go.dev/dl and try again."; }
need_kubectl() { need_tool kubernetes-client=1.34.3 k8s.io/kubernetes/cmd/kubectl 1.33 kubectl version --client; }
need_ko() { need_tool ko github.com/google/ko@v0.19.1 0.17 ko version; }
