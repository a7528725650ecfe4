# shellcheck shell=bash
# The built-in cluster's registry, and the base image in it.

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

push_blob() {
  local upload
  upload=$(registry_curl -X POST -D - "http://$REGISTRY/v2/base/blobs/uploads/" | tr -d '\r' | sed -n 's/^location: //Ip')
  registry_curl -X PUT -H 'Content-Type: application/octet-stream' --data-binary "@$1" "$upload&digest=$(digest_of "$1")"
}

# push_manifest FILE MEDIA_TYPE REFERENCE
push_manifest() { registry_curl -X PUT -H "Content-Type: $2" --data-binary "@$1" "http://$REGISTRY/v2/base/manifests/$3"; }

# The cluster has no route out and cannot pull a base image, so we make a minimal one for ko.
# It holds no program, so one layer serves each architecture of a release.
push_base_image() {
  local dir=$STATE/base-image oci=application/vnd.oci.image architecture platform manifests=
  install -d -m 755 "$dir/root/etc"
  install -d -m 1777 "$dir/root/tmp"
  tar -C "$dir/root" --numeric-owner --owner 0 --group 0 --mtime @0 -cf "$dir/layer.tar" etc tmp
  gzip -nkf "$dir/layer.tar"
  push_blob "$dir/layer.tar.gz"

  for architecture in amd64 arm64; do
    platform="\"os\": \"linux\", \"architecture\": \"$architecture\""
    cat >"$dir/config.json" <<JSON
{$platform,
 "config": {"User": "65532:65532", "Env": ["PATH=/usr/local/bin:/usr/bin:/bin"]},
 "rootfs": {"type": "layers", "diff_ids": ["$(digest_of "$dir/layer.tar")"]}, "history": [{}]}
JSON
    cat >"$dir/manifest.json" <<JSON
{"schemaVersion": 2, "mediaType": "$oci.manifest.v1+json",
 "config": {$(describe "$dir/config.json" $oci.config.v1+json)},
 "layers": [{$(describe "$dir/layer.tar.gz" $oci.layer.v1.tar+gzip)}]}
JSON
    push_blob "$dir/config.json"
    push_manifest "$dir/manifest.json" $oci.manifest.v1+json "$(digest_of "$dir/manifest.json")"
    manifests+="${manifests:+, }{$(describe "$dir/manifest.json" $oci.manifest.v1+json), \"platform\": {$platform}}"
  done
  echo "{\"schemaVersion\": 2, \"mediaType\": \"$oci.index.v1+json\", \"manifests\": [$manifests]}" >"$dir/index.json"
  push_manifest "$dir/index.json" $oci.index.v1+json latest
}
