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
  log "Installing $1 into $CACHE_DIR/tools"
  [[ -d $CACHE_DIR/tools/conda-meta ]] && action=install
  micromamba "$action" --yes --quiet --prefix "$CACHE_DIR/tools" --override-channels --channel conda-forge "$1" >&2
  hash -r
}

# need_conda PACKAGE MINIMUM CMD... installs PACKAGE from conda-forge, unless CMD prints a version that fits.
need_conda() {
  local package=$1 minimum=$2
  shift 2
  version_at_least "$minimum" "$@" && return
  have micromamba || die "$1 $minimum or later is needed. Put it on your PATH, or install micromamba" \
    "(https://mamba.readthedocs.io) and this script will fetch $package from conda-forge."
  conda_install "$package"
  version_at_least "$minimum" "$@" || die "$package did not provide $1 $minimum or later."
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
  log "Installing $1"
  apt_get install --yes --no-install-recommends "$1"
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
  CGO_ENABLED=0 go build -C "$REPO_ROOT/hack/pebble" -mod=readonly -buildvcs=false -trimpath -o "$CACHE_DIR/bin/pebble" \
    github.com/letsencrypt/pebble/v2/cmd/pebble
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
need_kubectl() { need_conda kubernetes-client=1.34.3 1.33 kubectl version --client; }
need_ko() { need_conda ko 0.17 ko version; }
