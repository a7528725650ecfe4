#!/usr/bin/env bash
# Builds Ebbtide and installs it on the local cluster: hack/cluster.sh exec hack/install.sh

# shellcheck source=hack/lib.sh
source "$(dirname "${BASH_SOURCE[0]}")/lib.sh"

# Anywhere else, kubectl would act on the user's current context.
[[ -n ${EBBTIDE_CLUSTER:-} && -n ${KUBECONFIG:-} && -n ${KO_DOCKER_REPO:-} ]] ||
  die "run this as: hack/cluster.sh exec hack/install.sh"
cd "$REPO_ROOT"

step "Building and installing Ebbtide" ko apply --sbom=none -Rf config/ >/dev/null

await() {
  step "Waiting for the Deployment '$2'" kubectl --namespace "$1" rollout status "deployment/$2" --timeout 5m >/dev/null && return
  kubectl --namespace "$1" get pods >&2
  kubectl --namespace "$1" logs "deployment/$2" --tail 30 >&2 || true
  die "the Deployment '$2' did not become available."
}

# A new gateway Deployment has one pod until its HorizontalPodAutoscaler first runs, up to 15 s later.
has_its_minimum() { (($(kubectl --namespace knative-serving get deployment gateway --output 'jsonpath={.spec.replicas}') >= 2)); }

await knative-serving controller
await ebbtide-zones zones
retry 60 has_its_minimum || die "the gateway's autoscaler did not give it two pods."
await knative-serving gateway
log "Ebbtide is installed"
