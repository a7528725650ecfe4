defaultBaseImage: gcr.io/distroless/static:nonroot
defaultEnv:
- CGO_ENABLED=0
defaultFlags:
- -trimpath
defaultLdflags:
- -s -w
