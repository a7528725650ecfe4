# shellcheck shell=bash
# A kind cluster for the demo, with a registry beside it. Docker Desktop hides containers' addresses,
# so both are reached by ports that are published on this machine's loopback.

STATE=$USER_STATE/kind
NAME=ebbtide
NODE=$NAME-control-plane
REGISTRY_CONTAINER=$NAME-registry
REGISTRY_PORT=30500
REGISTRY=localhost:$REGISTRY_PORT
export EBBTIDE_PUBLISHED_PORT=30080 # A node port, published under the same number. The demo gives it to the gateway.
export KUBECONFIG=$STATE/kubeconfig # Keeps kind out of the user's own.

need_kind() {
  version_at_least 0.30 kind version || go_install sigs.k8s.io/kind@v0.30.0 # The first with Kubernetes 1.34.
}

create_cluster() {
  if grep -qx "$NAME" <<<"$(kind get clusters 2>/dev/null)"; then
    docker start "$NODE" >/dev/null
    kind export kubeconfig --name "$NAME"
    return
  fi
  kind create cluster --name "$NAME" --wait 5m --config - <<YAML
kind: Cluster
apiVersion: kind.x-k8s.io/v1alpha4
nodes:
- role: control-plane
  extraPortMappings:
  - {containerPort: $EBBTIDE_PUBLISHED_PORT, hostPort: $EBBTIDE_PUBLISHED_PORT, listenAddress: 127.0.0.1}
YAML
}

start_registry() {
  docker start "$REGISTRY_CONTAINER" >/dev/null 2>&1 || step "Starting a registry" \
    docker run --detach --name "$REGISTRY_CONTAINER" --network kind --publish "127.0.0.1:$REGISTRY_PORT:5000" registry:2 >/dev/null
  retry 30 curl --noproxy '*' -fsS --max-time 2 "http://$REGISTRY/v2/" || die "the registry does not answer on $REGISTRY."
  # On the node, localhost is the node. This sends its pulls to the registry's container, by name.
  docker exec "$NODE" mkdir -p "/etc/containerd/certs.d/$REGISTRY"
  docker exec --interactive "$NODE" cp /dev/stdin "/etc/containerd/certs.d/$REGISTRY/hosts.toml" <<<"[host.\"http://$REGISTRY_CONTAINER:5000\"]"
}

cluster_up() {
  docker info >/dev/null 2>&1 || die "Docker does not answer. Start it and try again."
  need_go
  need_apt curl curl
  need_kind
  need_kubectl
  need_ko
  mkdir -p "$STATE"
  create_cluster
  start_registry
  retry 120 kubectl get serviceaccount default || die "the kind cluster does not answer. Remove it with: hack/cluster.sh down"
  log "The kind cluster is running"
}

cluster_exec() {
  [[ -s $KUBECONFIG ]] || die "no cluster is running. Start one with: hack/cluster.sh up"
  export KO_DOCKER_REPO=$REGISTRY/ebbtide
  export KO_DEFAULTBASEIMAGE=${KO_DEFAULTBASEIMAGE:-gcr.io/distroless/static:nonroot}
  KO_DEFAULTPLATFORMS=linux/$(go env GOHOSTARCH)
  export KO_DEFAULTPLATFORMS
  exec "$@"
}

cluster_down() {
  docker rm --force --volumes "$REGISTRY_CONTAINER" >/dev/null 2>&1 || true
  if have kind; then kind delete cluster --name "$NAME"; fi
  rm -rf "$STATE"
  log "The kind cluster is removed"
}
