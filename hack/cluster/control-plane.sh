# shellcheck shell=bash
# The real programs of the built-in cluster: etcd, Kubernetes and CoreDNS.

# One self-signed certificate serves the API server and the node, and its key signs tokens.
write_credentials() {
  local token
  token=$(openssl rand -hex 24)
  openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 3650 -subj /CN=ebbtide-cluster \
    -addext "subjectAltName=IP:$NODE_IP,IP:$API_SERVICE_IP,DNS:kubernetes,DNS:kubernetes.default,DNS:kubernetes.default.svc,DNS:kubernetes.default.svc.cluster.local" \
    -keyout "$KEY" -out "$CERT" 2>"$STATE/logs/openssl.log" || die "openssl failed: $(<"$STATE/logs/openssl.log")"
  echo "$token,admin,admin,system:masters" >"$STATE/tokens.csv"
  cat >"$KUBECONFIG" <<YAML
apiVersion: v1
kind: Config
current-context: ebbtide
contexts: [{name: ebbtide, context: {cluster: ebbtide, user: admin}}]
clusters: [{name: ebbtide, cluster: {server: "https://$NODE_IP:6443", certificate-authority: "$CERT"}}]
users: [{name: admin, user: {token: "$token"}}]
YAML
}

start_etcd() {
  start_daemon etcd "$CACHE_DIR/builtin/etcd" --data-dir "$STATE/etcd" --unsafe-no-fsync --log-level warn \
    --listen-client-urls http://127.0.0.1:2379 --advertise-client-urls http://127.0.0.1:2379
  await_daemon etcd curl --noproxy '*' -fsS http://127.0.0.1:2379/health
}

# The API server uses more CPU than all else in the cluster, and GOGC trades some of that for memory. With 10,000
# Services it has over 4 GiB in use, so without a limit its garbage could fill the machine.
start_apiserver() {
  local memory_kib
  read -r _ memory_kib _ < <(grep MemTotal /proc/meminfo)
  start_daemon apiserver GOGC=300 GOMEMLIMIT=$((memory_kib / 2))KiB kube-apiserver --etcd-servers http://127.0.0.1:2379 \
    --bind-address "$NODE_IP" --advertise-address "$NODE_IP" --secure-port 6443 \
    --tls-cert-file "$CERT" --tls-private-key-file "$KEY" \
    --token-auth-file "$STATE/tokens.csv" --authorization-mode RBAC \
    --enable-admission-plugins OwnerReferencesPermissionEnforcement \
    --service-cluster-ip-range "$SERVICE_RANGE" \
    --service-account-issuer https://kubernetes.default.svc.cluster.local \
    --service-account-key-file "$CERT" --service-account-signing-key-file "$KEY" \
    --kubelet-preferred-address-types InternalIP --kubelet-client-certificate "$CERT" --kubelet-client-key "$KEY"
  await_daemon apiserver curl --noproxy '*' -fsS --max-time 10 --cacert "$CERT" "https://$NODE_IP:6443/readyz"
}

# Tests would spend much of their time waiting for the controller manager at its default rate.
start_controllers() {
  local rate=(--kube-api-qps 200 --kube-api-burst 400)
  [[ ! -e $DEFAULT_RATE ]] || rate=()
  start_daemon controller-manager kube-controller-manager --kubeconfig "$KUBECONFIG" --leader-elect=false --secure-port 0 \
    --root-ca-file "$CERT" --service-account-private-key-file "$KEY" \
    "${rate[@]}" --flex-volume-plugin-dir "$STATE/volume-plugins"
  start_daemon scheduler kube-scheduler --kubeconfig "$KUBECONFIG" --leader-elect=false --secure-port 0
}

start_dns() {
  cat >"$STATE/Corefile" <<COREFILE
.:53 {
  bind $NODE_IP
  errors
  # A test gives the hosts ANYTHING.NAMESPACE.dns.test an address by creating the Service "dns" in its namespace.
  rewrite stop name regex ^.+[.]([^.]+)[.]dns[.]test[.]\$ dns.{1}.svc.cluster.local. answer auto
  kubernetes cluster.local in-addr.arpa {
    kubeconfig $KUBECONFIG ebbtide
    pods insecure
  }
}
COREFILE
  start_daemon dns coredns -conf "$STATE/Corefile"
}
