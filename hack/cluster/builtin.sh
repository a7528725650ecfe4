# shellcheck shell=bash
# The built-in cluster: the real control plane and a stand-in node, in a network namespace with no route out.

STATE=$BUILTIN_STATE
NETNS_NAME=ebbtide
NETNS=/run/netns/$NETNS_NAME
NODE_IP=10.244.0.1
SERVICE_RANGE=10.96.0.0/16
API_SERVICE_IP=10.96.0.1
REGISTRY=$NODE_IP:5000
CERT=$STATE/cluster.crt
KEY=$STATE/cluster.key
# While this file exists, the controller manager starts at its default rate.
DEFAULT_RATE=$STATE/default-rate
export KUBECONFIG=$STATE/kubeconfig

source "$REPO_ROOT/hack/cluster/daemons.sh"
source "$REPO_ROOT/hack/cluster/control-plane.sh"
source "$REPO_ROOT/hack/cluster/registry.sh"
source "$REPO_ROOT/hack/cluster/nodes.sh"

if ! is_root_on_linux; then
  die "the built-in cluster needs Linux and root. Run this as root; or start Docker, for a kind cluster;" \
    "or name a cluster of your own with EBBTIDE_CONTEXT (see docs/local-cluster.md)."
fi

# lock lets only one command change the cluster at a time. It locks a directory, so that no lock file stays behind.
lock() {
  exec 9<"$(dirname "$STATE")"
  flock 9
}

is_up() { [[ -e $STATE/ready ]] && daemon_running etcd && daemon_running node; }

require_up() { is_up || die "no cluster is running. Start one with: hack/cluster.sh up"; }

cluster_kubectl() { nsenter --net="$NETNS" env -i PATH="$PATH" KUBECONFIG="$KUBECONFIG" kubectl --cache-dir "$STATE/kubectl-cache" --request-timeout 60s "$@"; }

install_tools() {
  need_go
  need_apt iproute2 ip
  need_apt bubblewrap bwrap
  need_apt openssl openssl
  need_apt curl curl
  need_registry
  local program
  for program in kube-apiserver kube-controller-manager kube-scheduler; do
    need_tool kubernetes-server=1.34.3 "k8s.io/kubernetes/cmd/$program" 1.34 "$program" --version
  done
  need_tool coredns github.com/coredns/coredns@v1.14.7 1.8.4 coredns -version
  need_kubectl
  need_ko
  step "Building etcd" build hack/etcd "$CACHE_DIR/builtin/etcd" go.etcd.io/etcd/server/v3
  step "Building the node" build hack/node "$CACHE_DIR/builtin/" ./cmd/...
}

create_network() {
  ip netns add "$NETNS_NAME" || die "cannot make a network namespace here. In a container, run it privileged."
  # Unless it is given one, a bridge changes its MAC address as pods come and go.
  # The local route lets the node listen on any cluster IP.
  ip -netns "$NETNS_NAME" -batch - <<BATCH
link set lo up
link add pods address 02:00:0a:f4:00:01 type bridge
address add $NODE_IP/16 dev pods
link set pods up
route add local $SERVICE_RANGE dev lo src $NODE_IP
BATCH
}

# start_standin NAME ADDRESS FLAGS... gives the node its own PID namespace, so that the kernel kills every
# container when it exits. The shell reaps orphans.
start_standin() {
  start_daemon "$1" unshare --pid --fork --kill-child --mount-proc bash -c '"$@"; exit' init \
    "$CACHE_DIR/builtin/node" -name "$1" -kubeconfig "$KUBECONFIG" -dir "$STATE/$1" \
    -bridge pods -address "$2" -service-range "$SERVICE_RANGE" -cert "$CERT" -key "$KEY" "${@:3}"
}

start_node() {
  local kubectl=(kubectl --cache-dir "$STATE/kubectl-cache" --request-timeout 10s)
  await_daemon apiserver "${kubectl[@]}" get namespace kube-node-lease
  start_standin node "$NODE_IP/16"
  await_daemon node "${kubectl[@]}" get node node
  await_daemon controller-manager "${kubectl[@]}" get serviceaccount/default configmap/kube-root-ca.crt
}

remove_cluster() {
  local name
  for name in {standin,guest}-{1..9}; do
    node_power_off "$name"
  done
  for name in node dns scheduler controller-manager apiserver registry etcd; do
    stop_daemon "$name" # The node's containers and their networks end with it.
  done
  [[ ! -e $NETNS ]] || ip netns delete "$NETNS_NAME"
  retry 10 rm -rf --one-file-system "$STATE" || die "cannot remove $STATE."
}

# choose_rate default|fast stops a controller manager that runs at the other rate.
choose_rate() {
  if [[ $1 == default && ! -e $DEFAULT_RATE ]]; then
    stop_daemon controller-manager
    touch "$DEFAULT_RATE"
  elif [[ $1 == fast && -e $DEFAULT_RATE ]]; then
    stop_daemon controller-manager
    rm "$DEFAULT_RATE"
  fi
}

cluster_up() {
  lock
  if is_up; then
    # Undo any fault that a test left behind.
    start_registry
    start_apiserver
    choose_rate fast
    start_controllers
    start_dns
    log "The built-in cluster is running"
    return
  fi

  remove_cluster # Clears what a crash or a reboot left behind.
  install_tools
  log "Starting the built-in cluster"
  install -d -m 700 "$STATE" "$STATE/run" "$STATE/logs"
  create_network
  write_credentials
  start_etcd
  start_registry
  push_base_image
  start_apiserver
  start_controllers
  start_dns
  start_node
  await_daemon scheduler true
  await_daemon dns true
  touch "$STATE/ready"
  log "The built-in cluster is running; its logs are in $STATE/logs"
}

cluster_exec() {
  require_up
  export KO_DOCKER_REPO=$REGISTRY/ebbtide KO_DEFAULTBASEIMAGE=$REGISTRY/base:latest
  KO_DEFAULTPLATFORMS=linux/$(go env GOHOSTARCH)
  export KO_DEFAULTPLATFORMS
  export KUBECACHEDIR=$STATE/kubectl-cache
  # With a cache, ko does not link and compress an unchanged program again. Its key is the import path, so each checkout needs its own.
  KOCACHE=$STATE/ko/$(cksum <<<"$REPO_ROOT" | cut -d' ' -f1)
  export KOCACHE
  unset {http,https,all}_proxy {HTTP,HTTPS,ALL}_PROXY # None can be reached from here.
  exec nsenter --net="$NETNS" -- "$@"
}

cluster_down() {
  lock
  remove_cluster
  log "The built-in cluster is removed"
}

cluster_rate() {
  lock
  require_up
  choose_rate "$1"
  start_controllers
}

cluster_stop() {
  lock
  require_up
  stop_daemon "$1"
  # In a real cluster these two lose their leader election during an outage, and restart. That matters: a controller
  # manager that kept running would take the outage for the nodes' silence, and mark every pod unready.
  if [[ $1 == apiserver ]]; then
    stop_daemon controller-manager
    stop_daemon scheduler
  fi
}

cluster_start() {
  lock
  require_up
  "start_$1"
  [[ $1 != apiserver ]] || start_controllers
}
