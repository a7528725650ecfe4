# For promtool test rules. The queries ask what Flagger's two built-in checks ask.
rule_files: [../../../../docs/monitoring/flagger.yaml]
evaluation_interval: 10s
tests:
  - name: the success rate counts one Revision on every gateway, through a restart
    interval: 10s
    input_series:
      - {series: 'ebbtide_requests_total{instance="a", namespace_name="shop", revision_name="web-00002", code="200"}', values: 1000+50x12}
      - {series: 'ebbtide_requests_total{instance="b", namespace_name="shop", revision_name="web-00002", code="404"}', values: 1000+40x9 40+40x2}
      - {series: 'ebbtide_requests_total{instance="a", namespace_name="shop", revision_name="web-00002", code="503"}', values: 1000+5x12}
      - {series: 'ebbtide_requests_total{instance="a", namespace_name="shop", revision_name="web-00002", code="5xx"}', values: 1000+5x12}
      - {series: 'ebbtide_requests_total{instance="a", namespace_name="shop", revision_name="web-00001", code="500"}', values: 1000+99x12}
      - {series: 'ebbtide_requests_total{instance="a", namespace_name="other", revision_name="web-00002", code="500"}', values: 1000+99x12}
    promql_expr_test:
      - expr: |
          round(100
            * sum(rate(envoy_cluster_upstream_rq{envoy_cluster_name=~"shop/web-00002", envoy_response_code!~"5.*"}[1m]))
            / sum(rate(envoy_cluster_upstream_rq{envoy_cluster_name=~"shop/web-00002"}[1m])))
        eval_time: 2m
        exp_samples: [{labels: '{}', value: 90}]

  - name: the duration is in milliseconds
    interval: 10s
    input_series:
      - {series: 'ebbtide_request_duration_seconds_bucket{namespace_name="shop", revision_name="web-00002", le="0.25"}', values: 0+90x12}
      - {series: 'ebbtide_request_duration_seconds_bucket{namespace_name="shop", revision_name="web-00002", le="0.5"}', values: 0+98x12}
      - {series: 'ebbtide_request_duration_seconds_bucket{namespace_name="shop", revision_name="web-00002", le="1"}', values: 0+100x12}
      - {series: 'ebbtide_request_duration_seconds_bucket{namespace_name="shop", revision_name="web-00002", le="+Inf"}', values: 0+100x12}
    promql_expr_test:
      - expr: round(histogram_quantile(0.99, sum by (le) (rate(envoy_cluster_upstream_rq_time_bucket{envoy_cluster_name=~"shop/web-00002"}[1m]))))
        eval_time: 2m
        exp_samples: [{labels: '{}', value: 750}]
