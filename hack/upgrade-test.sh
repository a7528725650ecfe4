#!/usr/bin/env bash
# Tests the upgrade from an earlier commit to the working tree, and the way back, on the local cluster.

# shellcheck source=hack/lib.sh
source "$(dirname "${BASH_SOURCE[0]}")/lib.sh"
cd "$REPO_ROOT"

usage() {
  cat <<USAGE
Usage: hack/upgrade-test.sh [COMMIT]

Installs COMMIT, makes objects of every kind, and under load upgrades to the working tree and back.
It passes if no request fails, no user pod restarts and every stored object reads back whole.
The default is HEAD if the working tree has changes, and otherwise the commit before.
It needs the cluster of 'hack/cluster.sh up', and leaves the working tree installed on it.
USAGE
}

case $#:${1:-} in
  1:-h | 1:--help) usage && exit ;;
  0: | 1:[!-]*) ;;
  *) usage >&2 && exit 2 ;;
esac

default=HEAD~1
[[ -z $(git status --porcelain) ]] || default=HEAD
commit=$(git rev-parse --quiet --verify --short "${1:-$default}^{commit}") || die "'${1:-$default}' is no commit of this repository."
git cat-file -e "$commit:config/controller.yaml" 2>/dev/null || die "$commit has no controller to install. Name a later commit."
hack/cluster.sh exec true

export CGO_ENABLED=0 GOFLAGS="${GOFLAGS:-} -trimpath"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

log "Building $commit"
mkdir "$work/source"
git archive "$commit" | tar -x -C "$work/source"
# The cluster has no route out, so what the commit does not vendor is fetched first.
[[ -d $work/source/vendor ]] || go -C "$work/source" list -deps ./cmd/... >/dev/null
(cd "$work/source" && EBBTIDE_VERSION=$commit "$REPO_ROOT/hack/cluster.sh" exec ko resolve --sbom=none -Rf config/) >"$work/earlier.yaml"

log "Building the working tree"
EBBTIDE_VERSION=working-tree EBBTIDE_PLATFORMS=$(go env GOHOSTOS)/$(go env GOHOSTARCH) hack/cluster.sh exec hack/release.sh "$work/release"

log "Upgrading from $commit and going back"
hack/cluster.sh exec go test -tags e2e -vet off -count 1 -v -timeout 30m ./test/e2e/release \
  -run '^TestGlobalUpgrade$' -long -earlier "$work/earlier.yaml" -release "$work/release"
