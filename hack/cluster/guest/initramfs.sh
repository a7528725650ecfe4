#!/bin/busybox sh
# shellcheck shell=sh
# The first process of a guest. It mounts the disk, copies this guest's settings there, and hands over to init.sh.

[ $$ = 1 ] && [ -f /seed/settings ] || { echo "This runs only inside a guest." >&2 && exit 1; }

/bin/busybox --install -s /bin
mount -t devtmpfs dev /dev
for module in /modules/*; do insmod "$module"; done
until mount -t ext4 -o commit=1 /dev/vda /disk; do sleep 0.2; done
cp -r /seed /disk/
exec switch_root /disk /bin/sh /seed/init.sh
