# shellcheck shell=bash
# Further nodes for the built-in cluster, which tests can cut off. The name gives the kind: standin-N or guest-N.
# Each kind defines KIND_prepare, KIND_boot and KIND_power_off.

source "$REPO_ROOT/hack/cluster/guests.sh"

# The label and the taint of every added Node, so that only pods that ask for it run there.
GUEST_KEY=test.ebbtide.dev/guest

# cluster_node VERB NAME
cluster_node() {
  lock
  require_up
  [[ $1 == add || -d $STATE/$2 ]] || die "there is no $2. Add it with: hack/cluster.sh node add $2"
  "node_${1/-/_}" "$2"
}

node_add() {
  "${1%-*}_prepare" "$1"
  node_power_on "$1"
}

# node_power_on NAME returns once the Node is Ready.
node_power_on() {
  local deadline=$((SECONDS + 600)) last_boot=
  if ! daemon_running "$1"; then
    log "Starting $1; its log is $STATE/logs/$1.log"
    last_boot=$(cluster_kubectl get node "$1" --ignore-not-found --output 'jsonpath={.status.nodeInfo.bootID}')
    "${1%-*}_boot" "$1"
  fi
  until node_is_ready "$1" "$last_boot"; do
    daemon_running "$1" || daemon_failed "$1" "has exited"
    ((SECONDS < deadline)) || daemon_failed "$1" "is not Ready after 600 s"
    sleep 1
  done
  log "$1 is Ready"
}

# After a short loss of power the Node is still Ready from the last boot, so node_is_ready NAME LAST_BOOT wants a new boot ID.
node_is_ready() {
  local seen
  seen=$(cluster_kubectl get node "$1" --output 'jsonpath={.status.conditions[?(@.type=="Ready")].status} {.status.nodeInfo.bootID}' 2>/dev/null) &&
    [[ $seen == True\ * && $seen != "True $2" ]]
}

# node_power_off NAME gives no warning. The Node and its pods stay in the API server.
node_power_off() { "${1%-*}_power_off" "$1"; }

node_remove() {
  node_power_off "$1"
  # Kubernetes would take a minute to delete the pods of a Node that is gone.
  cluster_kubectl delete node "$1" --ignore-not-found >&2
  cluster_kubectl delete pods --all-namespaces --field-selector "spec.nodeName=$1" --force --wait=false >/dev/null 2>&1
  unplug "$1"
  retry 10 rm -rf --one-file-system "${STATE:?}/$1" || die "cannot remove $STATE/$1."
}

# unplug NAME deletes the node's port on the cluster's bridge, if it has one.
unplug() { ip -netns "$NETNS_NAME" link delete "$1" 2>/dev/null || true; }

standin_prepare() { mkdir -p "$STATE/$1"; }

# A further stand-in has a network namespace and a bridge of its own, and one veth pair joins that to the cluster's.
standin_boot() {
  local number=${1#standin-} netns=$NETNS_NAME-$1 address
  address=${NODE_IP%.*.*}.$((128 + number)).1/16
  standin_power_off "$1" # Clears what a crash left behind.
  rm -rf --one-file-system "${STATE:?}/$1/pods"
  ip netns add "$netns"
  ip -netns "$NETNS_NAME" link add "$1" master pods up type veth peer name uplink netns "$netns"
  ip -netns "$netns" -batch - <<BATCH
link set lo up
link add pods address 02:00:0a:f4:8$number:01 type bridge
link set uplink master pods up
address add $address dev pods
link set pods up
BATCH
  NETNS=/run/netns/$netns start_standin "$1" "$address" -join "$NODE_IP" -taint "$GUEST_KEY"
}

# The link goes first. The kernel closes a killed process's connections, and a dead machine tells nobody.
standin_power_off() {
  unplug "$1"
  stop_daemon "$1"
  [[ ! -e /run/netns/$NETNS_NAME-$1 ]] || ip netns delete "$NETNS_NAME-$1"
}
