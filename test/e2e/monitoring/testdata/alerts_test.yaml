# For promtool test rules.
rule_files: [../../../../docs/monitoring/alerts.yaml]
tests:
  - name: all is well, with a service asleep and one busy
    interval: 1m
    input_series:
      - {series: 'ebbtide_gateway_cold_start_duration_seconds_count{instance="g"}', values: 0+0x20}
      - {series: 'ebbtide_controller_gateways{instance="c"}', values: 1+0x20}
      - {series: 'ebbtide_gateway_dropped_total{output="traces"}', values: 5+0x20}
      - {series: 'ebbtide_blocked_seconds{kind="Service", name="new"}', values: 30+0x20}
      - {series: 'ebbtide_pods_wanted{service_name="asleep"}', values: 0+0x20}
      - {series: 'ebbtide_pods_ready{service_name="asleep"}', values: 0+0x20}
      - {series: 'ebbtide_requests_held{service_name="busy", state="queued"}', values: 9+0x20}
      - {series: 'ebbtide_requests_rejected_total{service_name="busy"}', values: 3+0x20}
      - {series: 'ebbtide_requests_total{service_name="busy", code="200"}', values: 0+100x20}
      - {series: 'ebbtide_requests_total{service_name="busy", code="500"}', values: 0+1x20}
      - {series: 'ebbtide_certificate_failing{host="app.test"}', values: 0+0x20}
      - {series: 'ebbtide_certificate_expiry_timestamp_seconds{host="app.test"}', values: 172800+0x20}
      - {series: 'ebbtide_default_certificate_expiry_timestamp_seconds{secret="default-certificate"}', values: 2592000+0x20}
    promql_expr_test:
      - {expr: ALERTS, eval_time: 20m, exp_samples: []}

  - name: nothing is scraped
    interval: 1m
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 5m
        exp_samples:
          - {labels: '{alertname="EbbtideGatewayDown"}', value: 1}
          - {labels: '{alertname="EbbtideControllerDown"}', value: 1}

  - name: all else is wrong
    interval: 1m
    input_series:
      - {series: 'ebbtide_gateway_cold_start_duration_seconds_count{instance="g"}', values: 0+0x20}
      - {series: 'ebbtide_controller_gateways{instance="c"}', values: 0+0x20}
      - {series: 'ebbtide_gateway_dropped_total{output="traces"}', values: 0+5x20}
      - {series: 'ebbtide_blocked_seconds{kind="Service", namespace_name="shop", name="app", reason="ExitCode1"}', values: 0+60x20}
      - {series: 'ebbtide_pods_wanted{service_name="app"}', values: 1+0x20}
      - {series: 'ebbtide_pods_ready{service_name="app"}', values: 0+0x20}
      - {series: 'ebbtide_requests_held{service_name="app", state="waking"}', values: 9+0x20}
      - {series: 'ebbtide_requests_rejected_total{service_name="app"}', values: 0+3x20}
      - {series: 'ebbtide_requests_total{service_name="app", code="503"}', values: 0+3x20}
      - {series: 'ebbtide_certificate_failing{host="app.test"}', values: 1+0x20}
      - {series: 'ebbtide_certificate_expiry_timestamp_seconds{host="app.test"}', values: 80000+0x20}
      - {series: 'ebbtide_default_certificate_expiry_timestamp_seconds{secret="default-certificate"}', values: 500000+0x20}
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 20m
        exp_samples:
          - {labels: '{alertname="EbbtideGatewayUnheard"}', value: 1}
          - {labels: '{alertname="EbbtideLogsOrTracesDropped"}', value: 1}
          - {labels: '{alertname="EbbtideNotReady"}', value: 1}
          - {labels: '{alertname="EbbtidePodsMissing"}', value: 1}
          - {labels: '{alertname="EbbtideNotWaking"}', value: 1}
          - {labels: '{alertname="EbbtideRequestsRejected"}', value: 1}
          - {labels: '{alertname="EbbtideHighErrorRate"}', value: 1}
          - {labels: '{alertname="EbbtideCertificateFailing"}', value: 1}
          - {labels: '{alertname="EbbtideCertificateExpiring"}', value: 1}
          - {labels: '{alertname="EbbtideDefaultCertificateExpiring"}', value: 1}
    alert_rule_test:
      - alertname: EbbtideNotReady
        eval_time: 20m
        exp_alerts:
          - exp_labels: {severity: warning, kind: Service, namespace_name: shop, name: app}
            exp_annotations:
              summary: Service shop/app has not been Ready for 20m 0s.
              description: Its Ready condition names the cause. For a Service, run kubectl ebb why -n shop app.
