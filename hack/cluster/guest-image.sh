# shellcheck shell=bash
# Builds the kernel and the disk that guests boot from. Debian's packages are only unpacked into the
# disk, and Kubernetes' node programs only copied there: none of them runs on this machine.

GUEST_KUBERNETES=1.34.3
GUEST_PACKAGES=(containerd runc containernetworking-plugins nftables iptables conntrack iproute2 kmod mount util-linux busybox-static)

# The name depends on this file, so a change to the recipe builds a new image.
GUEST_IMAGE=$CACHE_DIR/guest/$(cksum <"${BASH_SOURCE[0]}" | cut -d' ' -f1)

guests_supported() { grep -qsx ID=debian /etc/os-release && [[ $(uname -m) == x86_64 ]]; }

need_guest_image() {
  need_apt qemu-system-x86 qemu-system-x86_64
  need_apt cpio cpio
  [[ ! -d $GUEST_IMAGE ]] || return 0
  need_apt e2fsprogs mke2fs
  need_apt kmod depmod
  [[ -x $CACHE_DIR/tools/bin/kubelet && -x $CACHE_DIR/tools/bin/kube-proxy ]] || conda_install "kubernetes-node=$GUEST_KUBERNETES"

  log "Building the guests' image in $GUEST_IMAGE"
  rm -rf "$CACHE_DIR/guest" # Running guests have their own copies.
  mkdir -p "$GUEST_IMAGE.partial"
  (
    cd "$GUEST_IMAGE.partial" || exit
    unpack_guest_packages
    make_guest_initramfs
    make_guest_disk
    rm -rf debs root
  )
  mv "$GUEST_IMAGE.partial" "$GUEST_IMAGE"
}

unpack_guest_packages() {
  local kernel packages deb dir
  apt_get update
  kernel=$(apt-cache depends linux-image-cloud-amd64 | awk '/Depends: linux-image/ {print $2}')
  # Left out are what only configures packages, and crun, which is an alternative to runc.
  mapfile -t packages < <(apt-cache depends --recurse --important "${GUEST_PACKAGES[@]}" | grep -E '^[a-z0-9]' |
    grep -vE ':i386|^(perl|debconf|cdebconf|dpkg|libdebian|libnewt|libslang|libtextwrap|install-info|crun|libyajl)' | sort -u)
  mkdir debs
  (cd debs && apt_get download "$kernel" "${packages[@]}")

  mkdir -p root/usr/{bin,sbin,lib,lib64} root/{proc,sys,dev,run,tmp,etc,var/lib,var/log}
  for dir in bin sbin lib lib64; do ln -s "usr/$dir" "root/$dir"; done
  for deb in debs/*.deb; do
    dpkg-deb --fsys-tarfile "$deb" | tar -x --keep-directory-symlink -C root --exclude=./usr/share/{doc,locale,man}
  done
  mv root/boot/vmlinuz-* vmlinuz
}

# The initramfs holds busybox and the modules that the kernel needs to mount the disk.
make_guest_initramfs() {
  local version order module
  version=$(ls root/lib/modules)
  depmod --basedir root "$version"
  mkdir -p initramfs/{bin,dev,disk,modules}
  cp root/usr/bin/busybox initramfs/bin/
  modprobe --dirname root --set-version "$version" --all --show-depends virtio_pci virtio_blk ext4 |
    awk '$1 == "insmod" && !seen[$2]++ {printf "%02d %s\n", ++n, $2}' |
    while read -r order module; do cp "$module" "initramfs/modules/$order-${module##*/}"; done
}

make_guest_disk() {
  local applet
  for applet in $(root/usr/bin/busybox --list); do
    [[ -e root/usr/bin/$applet || -L root/usr/bin/$applet || -e root/usr/sbin/$applet || -L root/usr/sbin/$applet ]] ||
      ln -s busybox "root/usr/bin/$applet"
  done
  ln -sf xtables-nft-multi root/usr/sbin/iptables
  cp "$CACHE_DIR"/tools/bin/{kubelet,kube-proxy} root/usr/bin/
  echo 'root:x:0:0::/:/bin/sh' >root/etc/passwd
  echo '127.0.0.1 localhost' >root/etc/hosts
  mke2fs -q -t ext4 -E lazy_itable_init=0 -d root disk.img 8G >/dev/null
}
