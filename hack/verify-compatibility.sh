#!/usr/bin/env bash
# Fails if the working tree breaks what the last release offered: the Go API under pkg/, or a CRD's
# names, versions and fields.

# shellcheck source=hack/lib.sh
source "$(dirname "${BASH_SOURCE[0]}")/lib.sh"
cd "$REPO_ROOT"

need_go
export CGO_ENABLED=0 GOFLAGS="${GOFLAGS:-} -trimpath" LC_ALL=C
git cat-file -e "$RELEASED_COMMIT^{commit}" 2>/dev/null ||
  die "The released commit $RELEASED_COMMIT is not in this clone. Run 'git fetch --unshallow'."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

packages=ebbtide.dev/serving/pkg
apidiff=$(step "Building apidiff" go -C hack/apidiff tool -n apidiff)
git archive "$RELEASED_COMMIT" config | tar -x -C "$work"

# Reading the release's API means compiling it, so that is done once for each toolchain and apidiff.
released=$CACHE_DIR/api/$RELEASED_COMMIT-$(go env GOVERSION | cat - hack/apidiff/go.mod | git hash-object --stdin)
if [[ ! -f $released ]]; then
  git archive "$RELEASED_COMMIT" go.mod go.sum internal pkg vendor | tar -x -C "$work"
  mkdir -p "$CACHE_DIR/api"
  (cd "$work" && "$apidiff" -m -w "$released.$$" $packages)
  mv "$released.$$" "$released"
fi
"$apidiff" -m -incompatible "$released" $packages >"$work/changes" 2>"$work/log" || die "apidiff failed: $(<"$work/log")"
# A few signatures mention a type from an internal package. No other module can name such a type, so
# moving or renaming it breaks nobody. Any other change to those signatures still counts.
sed -E 'h; s#ebbtide\.dev/serving/([a-z0-9/]*/)?internal/[a-z0-9/]*\.[A-Za-z0-9]*#internal#g; /: changed from (.*) to \1$/d; g' \
  "$work/changes" >"$work/broken"

crds() { go run ./hack/crdlist "$1"/config/crds/*.yaml "$1"/config/*/crds/*.yaml | sort; }
crds "$work" >"$work/before"
crds . >"$work/after"
comm -23 "$work/before" "$work/after" | sed 's/^/- /; s/$/: removed or changed/' >>"$work/broken"

if [[ -s $work/broken ]]; then
  cat "$work/broken" >&2
  die "These changes break users of the release $RELEASED_COMMIT. Keep the old form working beside the new one."
fi
echo "The Go API and the CRDs are compatible with $RELEASED_COMMIT."
