#!/usr/bin/env bash
# Builds Ebbtide and installs it on the local cluster: hack/cluster.sh exec hack/install.sh

# shellcheck source=hack/lib.sh
source "$(dirname "${BASH_SOURCE[0]}")/lib.sh"

# Anywhere else, kubectl would act on the user's current context.
[[ -n ${EBBTIDE_CLUSTER:-} && -n ${KUBECONFIG:-} && -n ${KO_DOCKER_REPO:-} ]] ||
  die "run this as: hack/cluster.sh exec hack/install.sh"
cd "$REPO_ROOT"

log "Building and installing Ebbtide"
ko apply --sbom=none -Rf config/

for deployment in controller gateway; do
  if ! kubectl --namespace knative-serving rollout status "deployment/$deployment" --timeout 5m; then
    kubectl --namespace knative-serving get pods >&2
    kubectl --namespace knative-serving logs "deployment/$deployment" --tail 30 >&2 || true
    die "the Deployment '$deployment' did not become available."
  fi
done
log "Ebbtide is installed"
