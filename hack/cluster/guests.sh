# shellcheck shell=bash
# Real nodes for the built-in cluster. Each is a guest: a machine that QEMU emulates, with its own kernel,
# kubelet, containerd and kube-proxy. Its only network card is on the cluster's bridge, so it has no route out.
# Read the warning in docs/local-cluster.md before you start one.

source "$REPO_ROOT/hack/cluster/guest-image.sh"

GUEST_KERNEL_ARGS=(
  console=ttyS0 quiet panic=-1 net.ifnames=0 random.trust_cpu=on
  no_timer_check tsc=reliable nowatchdog # A busy host would make the guest distrust its clocks.
  norandmaps                             # QEMU translates a program anew for each address that it is loaded at.
  mitigations=off init_on_alloc=0 audit=0 apparmor=0 cryptomgr.notests
)

guest_prepare() {
  guests_supported || die "real nodes need Debian on amd64."
  if [[ ! -e $STATE/$1/initrd ]]; then
    need_guest_image
    mkdir -p "$STATE/$1"
    cp --sparse=always "$GUEST_IMAGE"/{disk.img,vmlinuz} "$STATE/$1/"
    push_pause_image "$GUEST_IMAGE/initramfs/bin/busybox"
    make_initrd "$1"
  fi
}

# make_initrd NAME packs the image's initramfs with the settings and credentials of one guest.
make_initrd() {
  local dir=$STATE/$1/initramfs number=${1#guest-}
  rm -rf "$dir"
  cp -r "$GUEST_IMAGE/initramfs" "$dir"
  install "$REPO_ROOT/hack/cluster/guest/initramfs.sh" "$dir/init"
  install -D "$REPO_ROOT/hack/cluster/guest/init.sh" "$dir/seed/init.sh"
  kubectl config view --raw --flatten >"$dir/seed/kubeconfig"
  cp "$CERT" "$dir/seed/client-ca.crt" # The API server shows it to kubelets.
  cat >"$dir/seed/settings" <<SETTINGS
NAME=$1
SUBNET=${NODE_IP%.*.*}.$((200 + number))
BRIDGE_MAC=02:00:0a:f4:ff:0$number
POD_RANGE=${NODE_IP%.*}.0/16
SERVICE_RANGE=$SERVICE_RANGE
DNS=$NODE_IP
REGISTRY=$REGISTRY
GUEST_KEY=$GUEST_KEY
SETTINGS
  (cd "$dir" && find . | cpio --quiet --create --format newc) >"$dir.cpio"
  mv "$dir.cpio" "$STATE/$1/initrd"
}

guest_boot() {
  local dir=$STATE/$1
  if ! ip -netns "$NETNS_NAME" link show "$1" >/dev/null 2>&1; then
    ip -netns "$NETNS_NAME" tuntap add "$1" mode tap
    ip -netns "$NETNS_NAME" link set "$1" master pods up
  fi
  # One CPU, because on a busy host two spend their time waiting for each other.
  start_daemon "$1" qemu-system-x86_64 -name "$1" -nodefaults -display none -no-reboot -serial stdio \
    -accel tcg -cpu qemu64,+ssse3,+sse4.1,+sse4.2,+popcnt,+aes -smp 1 -m 3G \
    -kernel "$dir/vmlinuz" -initrd "$dir/initrd" \
    -append "${GUEST_KERNEL_ARGS[*]}" \
    -drive "file=$dir/disk.img,format=raw,if=virtio,cache=unsafe" \
    -netdev "tap,id=net,ifname=$1,script=no,downscript=no" \
    -device "virtio-net-pci,netdev=net,romfile=,mac=02:00:0a:f4:fe:0${1#guest-}"
}

guest_power_off() { stop_daemon "$1"; }
