defaultBaseImage: gcr.io/distroless/static:nonroot
defaultEnv:
- CGO_ENABLED=0
defaultFlags:
- -trimpath
defaultLdflags:
- -s -w
- -X ebbtide.dev/serving/internal/kube/version.stamp={{index .Env "EBBTIDE_VERSION"}}
