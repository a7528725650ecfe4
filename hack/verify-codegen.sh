#!/usr/bin/env bash
# Fails if hack/update-codegen.sh would change anything. It works on a copy, and needs no network.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
for path in go.mod go.sum config hack internal pkg vendor; do
  if [[ -e $path ]]; then cp -R "$path" "$copy/"; fi
done

# With -trimpath the copy shares the build cache with the original.
GOFLAGS="$(go env GOFLAGS) -trimpath" "$copy/hack/update-codegen.sh"

stale=0
for path in config internal pkg; do
  diff -ru "$path" "$copy/$path" || stale=1
done
if ((stale)); then
  echo "Generated files are out of date. Run hack/update-codegen.sh and commit the result." >&2
  exit 1
fi
echo "Generated files are up to date."
