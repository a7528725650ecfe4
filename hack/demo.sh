#!/usr/bin/env bash
# Starts a local cluster, installs Ebbtide, and shows a sample answer, go to zero and wake.

# shellcheck source=hack/lib.sh
source "$(dirname "${BASH_SOURCE[0]}")/lib.sh"
cd "$REPO_ROOT"

if [[ $* != --in-cluster ]]; then
  (($# == 0)) || die "hack/demo.sh takes no arguments. 'hack/cluster.sh help' shows how to choose the cluster."
  hack/cluster.sh up
  exec hack/cluster.sh exec hack/demo.sh --in-cluster
fi

system() { kubectl --namespace knative-serving "$@"; }
sample() { kubectl --namespace default "$@"; }

# Without a domain, a Service is reachable only inside the cluster.
set_domain() {
  system create configmap config-domain --from-literal example.com= ||
    system patch configmap config-domain --type merge --patch '{"data": {"example.com": ""}}'
}

# kind gives a LoadBalancer no address, so there the gateway takes the node port that kind publishes.
use_published_port() {
  system patch service gateway --patch "{\"spec\": {\"ports\": [{\"port\": 80, \"nodePort\": $EBBTIDE_PUBLISHED_PORT}]}}"
  gateway=127.0.0.1:$EBBTIDE_PUBLISHED_PORT
}

find_gateway() {
  local field='{.status.loadBalancer.ingress[0].ip}{.status.loadBalancer.ingress[0].hostname}'
  gateway=$(system get service gateway --output "jsonpath=$field") && [[ -n $gateway ]]
}

find_host() {
  host=$(sample get ksvc hello --output 'jsonpath={.status.url}') && host=${host#*://} && [[ $host == *.example.com ]]
}

pods() { sample get pods --selector serving.knative.dev/service=hello "$@"; }

has_no_pods() {
  local names
  names=$(pods --output name) && [[ -z $names ]]
}

call() {
  curl --noproxy '*' --fail --silent --show-error --max-time 60 --header "Host: $host" \
    --write-out '(answered in %{time_total} s)\n' "http://$gateway"
}

hack/install.sh
if [[ $EBBTIDE_CLUSTER == kind ]]; then
  use_published_port
else
  retry 180 find_gateway || die "the Service 'gateway' has no address. Does this cluster provide load balancers?"
fi

# The webhooks may answer a moment after their Deployment is available, so writes are retried.
# retry hides errors, so a last attempt without it shows them.
log "Setting the domain to example.com"
retry 60 set_domain || set_domain

manifest=$(step "Building docs/samples/hello.yaml" ko resolve --sbom=none -f docs/samples/hello.yaml)
apply_sample() { sample apply -f - <<<"$manifest"; }
retry 60 apply_sample || apply_sample
retry 60 find_host || die "the sample has no URL under example.com. See: hack/cluster.sh exec kubectl describe ksvc hello"
sample wait ksvc/hello --for condition=Ready --timeout 3m ||
  die "the sample is not ready. See why with: hack/cluster.sh exec kubectl describe ksvc hello"
sample get ksvc hello

log "Calling http://$host"
call
pods

log "Sending nothing, until its last pod is gone (up to a minute)"
retry 180 has_no_pods || die "the sample still has pods after 3 minutes."
pods

log "Calling it again: the request waits while a pod starts"
call
pods

prefix=${EBBTIDE_CONTEXT:+EBBTIDE_CONTEXT=$EBBTIDE_CONTEXT }
cat <<TEXT

The cluster is still running. To go on:

  ${prefix}hack/cluster.sh exec curl -H 'Host: $host' http://$gateway
  ${prefix}hack/cluster.sh exec kubectl get ksvc,revisions,pods
  ${prefix}hack/cluster.sh exec bash    # a shell with kubectl and ko

TEXT
if [[ $EBBTIDE_CLUSTER == context ]]; then
  cat <<TEXT
To remove the sample and Ebbtide (the second deletes every Knative Service in the cluster):

  ${prefix}hack/cluster.sh exec kubectl --namespace default delete ksvc hello
  ${prefix}hack/cluster.sh exec kubectl delete -Rf config/
TEXT
else
  printf 'To remove it:\n\n  hack/cluster.sh down\n'
fi
