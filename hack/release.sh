#!/usr/bin/env bash
# Builds a release: images into a registry, and manifests, overlays, plugins and checksums into a directory.

# shellcheck source=hack/lib.sh
source "$(dirname "${BASH_SOURCE[0]}")/lib.sh"

DEFAULT_PLATFORMS=linux/amd64,linux/arm64,darwin/amd64,darwin/arm64

usage() {
  cat <<USAGE
Usage: KO_DOCKER_REPO=REGISTRY/PATH hack/release.sh DIR

DIR must be empty or absent.

  EBBTIDE_VERSION     The version. The default is what 'git describe' says.
  EBBTIDE_PLATFORMS   What to build the plugin for. Images are built for those of Linux.
                      The default is $DEFAULT_PLATFORMS.
USAGE
}

case $#:${1:-} in
  1:-h | 1:--help) usage && exit ;;
  1:[!-]*) ;;
  *) usage >&2 && exit 2 ;;
esac

[[ -n ${KO_DOCKER_REPO:-} ]] || die "set KO_DOCKER_REPO to the repository that the images go to, such as registry.example.com/ebbtide."
[[ ! -e $1 || (-d $1 && -z $(ls -A "$1")) ]] || die "$1 is not an empty directory. Remove it, or name another."

EBBTIDE_VERSION=${EBBTIDE_VERSION:-$(git -C "$REPO_ROOT" describe --tags --always --dirty)} ||
  die "this is no Git checkout, so set EBBTIDE_VERSION."
export EBBTIDE_VERSION # .ko.yaml stamps it into the images.
[[ $EBBTIDE_VERSION =~ ^[A-Za-z0-9]([A-Za-z0-9._-]{0,61}[A-Za-z0-9])?$ ]] ||
  die "the version '$EBBTIDE_VERSION' cannot be a label and a tag. Set EBBTIDE_VERSION to at most 63 letters, digits, '.', '_' and '-'."

IFS=, read -ra platforms <<<"${EBBTIDE_PLATFORMS:-$DEFAULT_PLATFORMS}"
image_platforms=
for platform in "${platforms[@]}"; do
  [[ $platform =~ ^[a-z]+/[a-z0-9]+$ ]] || die "'$platform' in EBBTIDE_PLATFORMS is not OS/ARCHITECTURE, as linux/amd64 is."
  [[ $platform != linux/* ]] || image_platforms+=${image_platforms:+,}$platform
done
[[ -n $image_platforms ]] || die "EBBTIDE_PLATFORMS must name a Linux platform, for the images."

need_go
need_kubectl
need_ko
mkdir -p "$1"
target=$(cd "$1" && pwd)
# Files move to DIR only when all are built, so a failure leaves no partial release.
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/release"
cd "$REPO_ROOT"

# render NAME FILE... prints the files' objects with their images built, and labelled.
render() {
  local name=$1 file arguments=()
  for file in "${@:2}"; do arguments+=(--filename "$file"); done
  ko resolve --base-import-paths --platform "$image_platforms" --tags "$EBBTIDE_VERSION" "${arguments[@]}" >"$work/resolved.yaml"
  cat >"$work/kustomization.yaml" <<YAML
resources: [resolved.yaml]
sortOptions: {order: fifo}
labels:
  - pairs: {app.kubernetes.io/name: $name, app.kubernetes.io/version: "$EBBTIDE_VERSION"}
YAML
  kubectl kustomize "$work"
}

# split_half NAME FILE... writes NAME-data.yaml and NAME-core.yaml. The namespace counts as data:
# it holds the admin's ConfigMaps, and deleting it would delete them.
split_half() {
  local name=$1 file data=() core=()
  for file in "${@:2}"; do
    case $file in
      *-namespace.yaml | */crds/*) data+=("$file") ;;
      *) core+=("$file") ;;
    esac
  done
  render "$name" "${data[@]}" >"$work/$name-data.yaml"
  render "$name" "${core[@]}" >"$work/$name-core.yaml"
}

# assemble FILE PART...
assemble() {
  local part
  {
    echo "# Ebbtide $EBBTIDE_VERSION"
    for part in "${@:2}"; do
      echo ---
      cat "$work/$part.yaml"
    done
  } >"$work/release/$1"
}

log "Building the images of $EBBTIDE_VERSION for $image_platforms"
LC_COLLATE=C
split_half ebbtide config/*.yaml config/crds/*.yaml
split_half ebbtide-zones config/zones/*.yaml config/zones/crds/*.yaml
assemble ebbtide.yaml ebbtide-data ebbtide-zones-data ebbtide-core ebbtide-zones-core
assemble ebbtide-crds.yaml ebbtide-data ebbtide-zones-data
assemble ebbtide-core.yaml ebbtide-core ebbtide-zones-core
assemble ebbtide-zones.yaml ebbtide-zones-data ebbtide-zones-core
tar -C docs -czf "$work/release/ebbtide-platforms.tar.gz" platforms

for platform in "${platforms[@]}"; do
  log "Building kubectl-ebb for $platform"
  plugin=kubectl-ebb-${platform/\//-}
  [[ $platform != windows/* ]] || plugin+=.exe
  CGO_ENABLED=0 GOOS=${platform%/*} GOARCH=${platform#*/} go build -trimpath -o "$work/release/$plugin" \
    -ldflags "-s -w -X ebbtide.dev/serving/internal/kube/version.stamp=$EBBTIDE_VERSION" ./cmd/kubectl-ebb
done

cd "$work/release"
if have sha256sum; then sha256sum -- *; else shasum -a 256 -- *; fi >"$work/checksums.txt"
mv -- * "$work/checksums.txt" "$target"
log "Ebbtide $EBBTIDE_VERSION is in $target"
