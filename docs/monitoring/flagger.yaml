# Prometheus recording rules that give Ebbtide's metrics the names which Flagger's built-in checks for Knative query.
# They keep one series for each gateway, so that rate() still sees a gateway's restart as a reset.
groups:
  - name: ebbtide-flagger
    interval: 10s
    rules:
      - record: envoy_cluster_upstream_rq
        expr: |
          label_join(
            label_join(ebbtide_requests_total, "envoy_cluster_name", "/", "namespace_name", "revision_name"),
            "envoy_response_code", "", "code"
          )
      # Flagger expects milliseconds. A bucket's bound is read as a number, so "0.25e3" is 250.
      - record: envoy_cluster_upstream_rq_time_bucket
        expr: |
          label_replace(
            label_join(ebbtide_request_duration_seconds_bucket, "envoy_cluster_name", "/", "namespace_name", "revision_name"),
            "le", "${1}e3", "le", "([0-9.]+)"
          )
