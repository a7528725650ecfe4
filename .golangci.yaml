version: "2"
run:
  build-tags: [e2e]
linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - errorlint
    - gocritic
    - intrange
    - misspell
    - nilerr
    - nolintlint
    - revive
    - unconvert
    - usestdlibvars
  exclusions:
    generated: lax
    presets: [std-error-handling]
    paths: [pkg/client/, internal/crd/client/]
formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [ebbtide.dev/serving]
  exclusions:
    generated: lax
    paths: [pkg/client/, internal/crd/client/]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
