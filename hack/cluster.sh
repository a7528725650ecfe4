#!/usr/bin/env bash
# Gives the demo, the end-to-end tests and the benchmarks a cluster. See docs/local-cluster.md.

# shellcheck source=hack/lib.sh
source "$(dirname "${BASH_SOURCE[0]}")/lib.sh"

usage() {
  cat <<USAGE
Usage: hack/cluster.sh up                   start the cluster, unless it is running
       hack/cluster.sh exec CMD...          run CMD with kubectl and ko set up for the cluster
       hack/cluster.sh down                 remove the cluster
       hack/cluster.sh stop|start DAEMON    make a fault on the built-in cluster: apiserver or registry
       hack/cluster.sh rate default|fast    restart the built-in cluster's controller manager at Kubernetes' default
                                            of 20 requests a second, or at the 200 that it starts with
       hack/cluster.sh node VERB NAME       add, power-off, power-on or remove a further node of the built-in
                                            cluster. NAME is standin-1 to standin-9; or guest-1 to guest-9, for a
                                            real kubelet (read the warning in docs/local-cluster.md first)

The cluster is kind where Docker answers, and otherwise built in (Linux, as root).
EBBTIDE_CLUSTER=kind|builtin chooses; EBBTIDE_CONTEXT=NAME uses a kube context of your own.
USAGE
}

# Outside the checkout, so that every checkout finds the one cluster.
BUILTIN_STATE=/var/lib/ebbtide-cluster
USER_STATE=${XDG_STATE_HOME:-$HOME/.local/state}/ebbtide

choose_cluster() {
  if [[ -n ${EBBTIDE_CONTEXT:-} ]]; then
    echo context
  elif [[ -n ${EBBTIDE_CLUSTER:-} ]]; then
    echo "$EBBTIDE_CLUSTER"
  elif [[ -d $BUILTIN_STATE ]]; then
    echo builtin
  elif [[ -d $USER_STATE/kind ]] || docker info >/dev/null 2>&1; then
    echo kind
  else
    echo builtin
  fi
}

case ${1:-}:$# in
  up:1 | down:1 | stop:2 | start:2 | rate:2 | node:3) ;;
  exec:*) (($# > 1)) || die "exec needs a command, as in: hack/cluster.sh exec kubectl get pods" ;;
  help:1 | -h:1 | --help:1) usage && exit ;;
  *) usage >&2 && exit 2 ;;
esac

EBBTIDE_CLUSTER=$(choose_cluster)
export EBBTIDE_CLUSTER

# Each of these defines cluster_up, cluster_exec and cluster_down.
case $EBBTIDE_CLUSTER in
  builtin) source "$REPO_ROOT/hack/cluster/builtin.sh" ;;
  kind) source "$REPO_ROOT/hack/cluster/kind.sh" ;;
  context) source "$REPO_ROOT/hack/cluster/context.sh" ;;
  *) die "EBBTIDE_CLUSTER is '$EBBTIDE_CLUSTER'; it must be kind or builtin." ;;
esac

[[ $1 =~ ^(up|exec|down)$ || $EBBTIDE_CLUSTER == builtin ]] || die "$1 works on the built-in cluster only."
case $1 in
  stop | start) [[ $2 == apiserver || $2 == registry ]] || die "cannot $1 '$2'; choose apiserver or registry." ;;
  rate) [[ $2 == default || $2 == fast ]] || die "there is no rate '$2'; choose default or fast." ;;
  node)
    [[ $2 =~ ^(add|power-off|power-on|remove)$ ]] || die "cannot '$2' a node; choose add, power-off, power-on or remove."
    [[ $3 =~ ^(standin|guest)-[1-9]$ ]] || die "a node cannot be named '$3'; choose standin-1 to standin-9, or guest-1 to guest-9."
    ;;
esac
"cluster_$1" "${@:2}"
