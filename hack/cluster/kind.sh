# shellcheck shell=bash
# A kind cluster, with a registry beside it on Docker's "kind" network.

STATE=$USER_STATE/kind
NAME=ebbtide
NODE=$NAME-control-plane
REGISTRY_CONTAINER=$NAME-registry
POD_RANGE=10.244.0.0/16
SERVICE_RANGE=10.96.0.0/16
export KUBECONFIG=$STATE/kubeconfig # Keeps kind out of the user's own.

need_kind() {
  version_at_least 0.30 kind version && return # The first with Kubernetes 1.34.
  log "Installing kind into $CACHE_DIR/bin"
  GOBIN=$CACHE_DIR/bin GOFLAGS='' go install sigs.k8s.io/kind@v0.30.0
  hash -r
}

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

address_of() { docker inspect --format '{{.NetworkSettings.Networks.kind.IPAddress}}' "$1"; }

create_cluster() {
  if grep -qx "$NAME" <<<"$(kind get clusters 2>/dev/null)"; then
    docker start "$NODE" >/dev/null
    kind export kubeconfig --name "$NAME"
    return
  fi
  kind create cluster --name "$NAME" --wait 5m --config - <<YAML
kind: Cluster
apiVersion: kind.x-k8s.io/v1alpha4
networking: {podSubnet: "$POD_RANGE", serviceSubnet: "$SERVICE_RANGE"}
kubeadmConfigPatches:
- |
  kind: KubeletConfiguration
  maxPods: 250
YAML
}

# ko, the node and pods all reach the registry at one private address, where ko and Ebbtide accept plain HTTP.
start_registry() {
  docker start "$REGISTRY_CONTAINER" >/dev/null 2>&1 ||
    docker run --detach --name "$REGISTRY_CONTAINER" --network kind --env REGISTRY_STORAGE_DELETE_ENABLED=true registry:2 >/dev/null
  local registry
  registry=$(address_of "$REGISTRY_CONTAINER"):5000
  retry 30 curl --noproxy '*' -fsS --max-time 2 "http://$registry/v2/" ||
    die "containers cannot be reached from this machine, as is so under Docker Desktop and rootless Docker." \
      "Run 'hack/cluster.sh down'; then use a Linux machine or VM, or name a cluster of your own with EBBTIDE_CONTEXT."
  docker exec "$NODE" mkdir -p "/etc/containerd/certs.d/$registry"
  docker exec --interactive "$NODE" cp /dev/stdin "/etc/containerd/certs.d/$registry/hosts.toml" <<<"[host.\"http://$registry\"]"
  echo "$registry" >"$STATE/registry"
}

is_routed() { [[ $(ip route show "$1") == *"via $2 "* ]]; }

add_routes() {
  local node range
  node=$(address_of "$NODE")
  [[ $(cat "$STATE/node" 2>/dev/null) == "$node" ]] || remove_routes # Docker may have moved the node.
  echo "$node" >"$STATE/node"
  for range in "$POD_RANGE" "$SERVICE_RANGE"; do
    is_routed "$range" "$node" && continue
    log "Routing $range to the node, which needs root"
    as_root ip route add "$range" via "$node" || die "cannot add a route to $range. Is another cluster using that range?"
  done
}

remove_routes() {
  [[ -s $STATE/node ]] || return 0
  local node range
  node=$(<"$STATE/node")
  for range in "$POD_RANGE" "$SERVICE_RANGE"; do
    if is_routed "$range" "$node"; then as_root ip route delete "$range" via "$node"; fi
  done
}

cluster_up() {
  docker info >/dev/null 2>&1 || die "Docker does not answer. Start it and try again."
  [[ $(uname -s) == Linux ]] || die "pods in kind can be reached only from Linux." \
    "Use a Linux VM, or name a cluster of your own with EBBTIDE_CONTEXT (see docs/local-cluster.md)."
  need_go
  need_apt iproute2 ip
  need_apt curl curl
  need_kind
  need_kubectl
  need_ko
  mkdir -p "$STATE"
  create_cluster
  start_registry
  add_routes
  retry 120 kubectl get serviceaccount default || die "the kind cluster does not answer. Remove it with: hack/cluster.sh down"
  log "The kind cluster is running"
}

cluster_exec() {
  [[ -s $STATE/node ]] || die "no cluster is running. Start one with: hack/cluster.sh up"
  KO_DOCKER_REPO=$(<"$STATE/registry")/ebbtide
  export KO_DOCKER_REPO
  export KO_DEFAULTBASEIMAGE=${KO_DEFAULTBASEIMAGE:-gcr.io/distroless/static:nonroot}
  KO_DEFAULTPLATFORMS=linux/$(go env GOHOSTARCH)
  export KO_DEFAULTPLATFORMS
  exec "$@"
}

cluster_down() {
  remove_routes
  docker rm --force --volumes "$REGISTRY_CONTAINER" >/dev/null 2>&1 || true
  if have kind; then kind delete cluster --name "$NAME"; fi
  rm -rf "$STATE"
  log "The kind cluster is removed"
}
