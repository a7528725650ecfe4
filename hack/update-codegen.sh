#!/usr/bin/env bash
# Regenerates everything that derives from pkg/apis and internal/crd/apis: deepcopy, the clients, the status wrappers and the CRDs. Needs no network.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

module=ebbtide.dev/serving
header=(--go-header-file hack/boilerplate.go.txt)
commas() { local IFS=,; echo "$*"; }

# generate ROOT makes ROOT/client from ROOT/apis.
generate() {
  local root=$1 client=$module/$1/client versions packages
  mapfile -t versions < <(cd "$root/apis" && find . -mindepth 2 -maxdepth 2 -type d -name 'v[0-9]*' | cut -c3- | sort)
  packages=("${versions[@]/#/$module/$root/apis/}")

  # No generator removes what it no longer produces.
  rm -rf "$root/client"
  find "$root/apis" -name zz_generated.deepcopy.go -delete

  go tool deepcopy-gen "${header[@]}" --output-file zz_generated.deepcopy.go "${packages[@]}"
  go tool client-gen "${header[@]}" --input-base "$module/$root/apis" --input "$(commas "${versions[@]}")" \
    --clientset-name versioned --output-dir "$root/client/clientset" --output-pkg "$client/clientset"
  go tool lister-gen "${header[@]}" --output-dir "$root/client/listers" --output-pkg "$client/listers" "${packages[@]}"
  go tool informer-gen "${header[@]}" --output-dir "$root/client/informers" --output-pkg "$client/informers" \
    --versioned-clientset-package "$client/clientset/versioned" --listers-package "$client/listers" "${packages[@]}"
  go tool injection-gen "${header[@]}" --input-dirs "$(commas "${packages[@]}")" \
    --output-dir "$root/client/injection" --output-package "$client/injection" \
    --versioned-clientset-package "$client/clientset/versioned" \
    --external-versions-informers-package "$client/informers/externalversions" --listers-package "$client/listers"
}

generate pkg
generate internal/crd
hack/statuscas.sh >internal/api/statuscas/zz_generated.clients.go

rm -rf config/crds
go tool controller-gen crd:generateEmbeddedObjectMeta=true output:crd:dir=config/crds \
  paths=./pkg/apis/serving/... paths=./pkg/apis/autoscaling/... paths=./pkg/apis/networking/...
go run ./hack/crdfix config/crds/*.yaml
go tool controller-gen crd output:crd:dir=config/crds paths=./internal/crd/apis/... paths=./internal/protocol/activity

rm -rf config/zones/crds
go tool controller-gen crd output:crd:dir=config/zones/crds paths=./pkg/apis/rolloutoperator/... paths=./pkg/apis/zones/...
