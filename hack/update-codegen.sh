#!/usr/bin/env bash
# Regenerates everything that derives from pkg/apis: deepcopy, pkg/client, the status wrappers and the CRDs. Needs no network.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

module=ebbtide.dev/serving
client=$module/pkg/client
header=(--go-header-file hack/boilerplate.go.txt)

mapfile -t versions < <(cd pkg/apis && find . -mindepth 2 -maxdepth 2 -type d -name 'v[0-9]*' | cut -c3- | sort)
packages=("${versions[@]/#/$module/pkg/apis/}")
commas() { local IFS=,; echo "$*"; }

# No generator removes what it no longer produces.
rm -rf pkg/client
find pkg/apis -name zz_generated.deepcopy.go -delete

go tool deepcopy-gen "${header[@]}" --output-file zz_generated.deepcopy.go "${packages[@]}"
go tool client-gen "${header[@]}" --input-base "$module/pkg/apis" --input "$(commas "${versions[@]}")" \
  --clientset-name versioned --output-dir pkg/client/clientset --output-pkg "$client/clientset"
go tool lister-gen "${header[@]}" --output-dir pkg/client/listers --output-pkg "$client/listers" "${packages[@]}"
go tool informer-gen "${header[@]}" --output-dir pkg/client/informers --output-pkg "$client/informers" \
  --versioned-clientset-package "$client/clientset/versioned" --listers-package "$client/listers" "${packages[@]}"
go tool injection-gen "${header[@]}" --input-dirs "$(commas "${packages[@]}")" \
  --output-dir pkg/client/injection --output-package "$client/injection" \
  --versioned-clientset-package "$client/clientset/versioned" \
  --external-versions-informers-package "$client/informers/externalversions" --listers-package "$client/listers"
hack/statuscas.sh >internal/api/statuscas/zz_generated.clients.go

rm -rf config/crds
go tool controller-gen crd:generateEmbeddedObjectMeta=true output:crd:dir=config/crds \
  paths=./pkg/apis/serving/... paths=./pkg/apis/autoscaling/... paths=./pkg/apis/networking/...
go run ./hack/crdfix config/crds/*.yaml

rm -rf config/zones/crds
go tool controller-gen crd output:crd:dir=config/zones/crds paths=./pkg/apis/rolloutoperator/... paths=./pkg/apis/zones/...
