# shellcheck shell=bash
# A cluster of the user's own, named by EBBTIDE_CONTEXT. Their kubeconfig is read and never changed.

[[ -n ${EBBTIDE_CONTEXT:-} ]] || die "set EBBTIDE_CONTEXT to the name of the kube context to use."

# A file that holds this context alone, so that no command can stray to another.
CONTEXT_CONFIG=$USER_STATE/contexts/$(cksum <<<"$EBBTIDE_CONTEXT" | cut -d' ' -f1)

require_repository() {
  [[ -n ${KO_DOCKER_REPO:-} ]] || die "set KO_DOCKER_REPO to a repository that you can push to and '$EBBTIDE_CONTEXT' can pull from."
}

copy_context() {
  local config
  config=$(kubectl config view --context "$EBBTIDE_CONTEXT" --minify --flatten) ||
    die "cannot read the context '$EBBTIDE_CONTEXT'; 'kubectl config get-contexts' lists those you have."
  (umask 077 && mkdir -p "$(dirname "$CONTEXT_CONFIG")" && echo "$config" >"$CONTEXT_CONFIG.$$")
  mv "$CONTEXT_CONFIG.$$" "$CONTEXT_CONFIG"
  export KUBECONFIG=$CONTEXT_CONFIG
}

cluster_up() {
  require_repository
  need_go
  need_kubectl
  need_ko
  copy_context
  kubectl get --raw /version --request-timeout 20s >/dev/null || die "the cluster of context '$EBBTIDE_CONTEXT' does not answer."
  log "Using your context '$EBBTIDE_CONTEXT'"
}

cluster_exec() {
  require_repository
  copy_context
  export KO_DEFAULTBASEIMAGE=${KO_DEFAULTBASEIMAGE:-gcr.io/distroless/static:nonroot}
  exec "$@"
}

cluster_down() {
  rm -f "$CONTEXT_CONFIG"
  log "The cluster of context '$EBBTIDE_CONTEXT' is yours, and is left as it is"
}
