# shellcheck shell=bash
# The built-in cluster's registry, and the images that it starts with.

# Installing the package would also start a registry on the host, so only its program is unpacked.
need_registry() {
  have docker-registry && return
  have apt-get || die "docker-registry is needed: put the 'registry' program of" \
    "https://github.com/distribution/distribution on your PATH under that name."
  log "Unpacking docker-registry into $CACHE_DIR/bin"
  local dir
  dir=$(mktemp -d)
  (cd "$dir" && apt_get download docker-registry && dpkg-deb --extract ./*.deb .)
  install -D "$dir/usr/bin/docker-registry" "$CACHE_DIR/bin/docker-registry"
  rm -rf "$dir"
}

start_registry() {
  cat >"$STATE/registry.yaml" <<YAML
version: 0.1
log: {level: warn, accesslog: {disabled: true}}
http: {addr: "$REGISTRY"}
storage:
  filesystem: {rootdirectory: "$STATE/registry"}
  delete: {enabled: true}
YAML
  start_daemon registry docker-registry serve "$STATE/registry.yaml"
  await_daemon registry curl --noproxy '*' -fsS "http://$REGISTRY/v2/"
}

registry_curl() { nsenter --net="$NETNS" curl --noproxy '*' -fsS -o /dev/null "$@"; }

digest_of() { echo "sha256:$(sha256sum <"$1" | cut -d' ' -f1)"; }

# describe FILE MEDIA_TYPE prints the fields of the file's descriptor.
describe() { echo "\"mediaType\": \"$2\", \"digest\": \"$(digest_of "$1")\", \"size\": $(wc -c <"$1")"; }

OCI=application/vnd.oci.image

# push_blob REPOSITORY FILE
push_blob() {
  local upload
  upload=$(registry_curl -X POST -D - "http://$REGISTRY/v2/$1/blobs/uploads/" | tr -d '\r' | sed -n 's/^location: //Ip')
  registry_curl -X PUT -H 'Content-Type: application/octet-stream' --data-binary "@$2" "$upload&digest=$(digest_of "$2")"
}

# push_manifest REPOSITORY FILE MEDIA_TYPE REFERENCE
push_manifest() { registry_curl -X PUT -H "Content-Type: $3" --data-binary "@$2" "http://$REGISTRY/v2/$1/manifests/$4"; }

# push_image REPOSITORY DIR ARCHITECTURE CONFIG [TAG] pushes DIR/root as an image of one layer, and leaves its manifest in DIR.
push_image() {
  local repository=$1 dir=$2
  tar -C "$dir/root" --numeric-owner --owner 0 --group 0 --mtime @0 --sort name -cf "$dir/layer.tar" --files-from <(ls "$dir/root")
  gzip -nkf "$dir/layer.tar"
  cat >"$dir/config.json" <<JSON
{"os": "linux", "architecture": "$3", "config": {"User": "65532:65532", $4},
 "rootfs": {"type": "layers", "diff_ids": ["$(digest_of "$dir/layer.tar")"]}, "history": [{}]}
JSON
  cat >"$dir/manifest.json" <<JSON
{"schemaVersion": 2, "mediaType": "$OCI.manifest.v1+json",
 "config": {$(describe "$dir/config.json" $OCI.config.v1+json)},
 "layers": [{$(describe "$dir/layer.tar.gz" $OCI.layer.v1.tar+gzip)}]}
JSON
  push_blob "$repository" "$dir/layer.tar.gz"
  push_blob "$repository" "$dir/config.json"
  push_manifest "$repository" "$dir/manifest.json" $OCI.manifest.v1+json "${5:-$(digest_of "$dir/manifest.json")}"
}

# The cluster has no route out and cannot pull a base image, so we make a minimal one for ko.
# It holds no program, so one layer serves each architecture of a release.
push_base_image() {
  local dir=$STATE/base-image architecture manifests=
  install -d -m 755 "$dir/root/etc"
  install -d -m 1777 "$dir/root/tmp"
  for architecture in amd64 arm64; do
    push_image base "$dir" $architecture '"Env": ["PATH=/usr/local/bin:/usr/bin:/bin"]'
    manifests+="${manifests:+, }{$(describe "$dir/manifest.json" $OCI.manifest.v1+json),"
    manifests+=" \"platform\": {\"os\": \"linux\", \"architecture\": \"$architecture\"}}"
  done
  echo "{\"schemaVersion\": 2, \"mediaType\": \"$OCI.index.v1+json\", \"manifests\": [$manifests]}" >"$dir/index.json"
  push_manifest base "$dir/index.json" $OCI.index.v1+json latest
}

# push_pause_image BUSYBOX pushes the image with which containerd holds a pod's namespaces open.
push_pause_image() {
  install -D "$1" "$STATE/pause-image/root/sleep"
  push_image pause "$STATE/pause-image" amd64 '"Entrypoint": ["/sleep", "2147483647"]' latest
}
