# shellcheck shell=sh
# Makes a guest a Kubernetes node. It runs as the guest's PID 1, and its output goes to the guest's log.

[ $$ = 1 ] && [ -f /seed/settings ] || { echo "This runs only inside a guest." >&2 && exit 1; }

set -e
export PATH=/usr/sbin:/usr/bin
# shellcheck source=/dev/null # guests.sh writes it.
. /seed/settings

mount -t proc proc /proc
mount -t sysfs sys /sys
mount -t devtmpfs dev /dev
mount -t tmpfs run /run
mkdir -p /dev/pts /dev/shm /run/cni
mount -t devpts pts /dev/pts
mount -t cgroup2 cgroup /sys/fs/cgroup
mount --make-rshared /
modprobe -a virtio_net overlay br_netfilter veth nf_conntrack nf_tables
hostname "$NAME"
[ -s /etc/machine-id ] || tr -d - </proc/sys/kernel/random/uuid >/etc/machine-id

# containerd does not sync the layers that it unpacks. Tests cut the power seconds after a pull,
# which would leave empty files in the image unless the kernel writes them out soon.
echo 100 >/proc/sys/vm/dirty_expire_centisecs
echo 100 >/proc/sys/vm/dirty_writeback_centisecs

# The pods' bridge is joined to the cluster's, so all nodes and pods share one network and need no routes.
# The path is needed, or busybox would run its own ip.
/usr/bin/ip -batch - <<BATCH
link set lo up
link add cni0 address $BRIDGE_MAC type bridge
link set eth0 master cni0 up
address add $SUBNET.1/16 dev cni0
link set cni0 up
route add $SERVICE_RANGE dev cni0
BATCH
echo 1 >/proc/sys/net/ipv4/ip_forward

cat >/run/cni/10-bridge.conflist <<JSON
{"cniVersion": "0.4.0", "name": "pods", "plugins": [{
  "type": "bridge", "bridge": "cni0", "hairpinMode": true,
  "ipam": {"type": "host-local", "routes": [{"dst": "$SERVICE_RANGE", "gw": "$SUBNET.1"}],
           "ranges": [[{"subnet": "$POD_RANGE", "rangeStart": "$SUBNET.2", "rangeEnd": "$SUBNET.254", "gateway": "$SUBNET.1"}]]}}]}
JSON

cat >/run/containerd.toml <<TOML
version = 2
[plugins."io.containerd.grpc.v1.cri"]
  sandbox_image = "$REGISTRY/pause:latest"
  disable_apparmor = true
  cni = {bin_dir = "/usr/lib/cni", conf_dir = "/run/cni"}
  [plugins."io.containerd.grpc.v1.cri".registry.mirrors."$REGISTRY"]
    endpoint = ["http://$REGISTRY"]
TOML

cat >/run/kubelet.yaml <<YAML
apiVersion: kubelet.config.k8s.io/v1beta1
kind: KubeletConfiguration
containerRuntimeEndpoint: unix:///run/containerd/containerd.sock
authentication: {anonymous: {enabled: false}, webhook: {enabled: false}, x509: {clientCAFile: /seed/client-ca.crt}}
authorization: {mode: AlwaysAllow}
cgroupDriver: cgroupfs
clusterDNS: [$DNS]
clusterDomain: cluster.local
resolvConf: ""
localStorageCapacityIsolation: false
makeIPTablesUtilChains: false
registerWithTaints: [{key: $GUEST_KEY, effect: NoSchedule}]
YAML

# Emulation is slow, so the daemons collect garbage, measure containers and write rules less often than by default.
export GOGC=400
containerd --config /run/containerd.toml --log-level warn &
until [ -S /run/containerd/containerd.sock ]; do sleep 0.2; done
kube-proxy --kubeconfig /seed/kubeconfig --proxy-mode nftables --conntrack-max-per-core 0 --cluster-cidr "$SUBNET.0/24" \
  --iptables-min-sync-period 10s --iptables-sync-period 5m &
kubelet --kubeconfig /seed/kubeconfig --config /run/kubelet.yaml --node-ip "$SUBNET.1" --node-labels "$GUEST_KEY=true" \
  --housekeeping-interval 1m &
wait
