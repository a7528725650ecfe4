# Prometheus alert rules for Ebbtide. Each expression ends with its threshold.
groups:
  - name: ebbtide-system
    rules:
      - alert: EbbtideGatewayDown
        expr: (count(ebbtide_gateway_cold_start_duration_seconds_count) or vector(0)) < 1
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: No gateway is scraped, so no service may be reachable.
          description: Run kubectl ebb doctor.
      - alert: EbbtideControllerDown
        expr: (count(ebbtide_controller_gateways) or vector(0)) < 1
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: No controller is scraped. Without one, running pods serve but nothing scales or wakes.
          description: Run kubectl ebb doctor.
      - alert: EbbtideGatewayUnheard
        expr: count(ebbtide_gateway_cold_start_duration_seconds_count) - min(ebbtide_controller_gateways) > 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: A controller does not hear from {{ $value }} of the gateways, and so misses their load.
          description: Check that controllers can reach port 8090 of every gateway pod.
      - alert: EbbtideLogsOrTracesDropped
        expr: sum by (output) (rate(ebbtide_gateway_dropped_total[5m])) > 0
        for: 15m
        labels: {severity: info}
        annotations:
          summary: Gateways are dropping entries for {{ $labels.output }}.
          description: Check tracing-endpoint in config-gateway, or log and sample less.

  - name: ebbtide-services
    rules:
      - alert: EbbtideNotReady
        expr: max by (kind, namespace_name, name) (ebbtide_blocked_seconds{kind=~"Service|DomainMapping"}) > 900
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.kind }} {{ $labels.namespace_name }}/{{ $labels.name }} has not been Ready for {{ $value | humanizeDuration }}."
          description: Its Ready condition names the cause. For a Service, run kubectl ebb why -n {{ $labels.namespace_name }} {{ $labels.name }}.
      - alert: EbbtidePodsMissing
        expr: max by (namespace_name, service_name, revision_name) (ebbtide_pods_wanted - ebbtide_pods_ready) > 0
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: Revision {{ $labels.namespace_name }}/{{ $labels.revision_name }} lacks {{ $value }} of the pods that it wants.
          description: Run kubectl ebb why -n {{ $labels.namespace_name }} {{ $labels.service_name }}.
      - alert: EbbtideNotWaking
        expr: sum by (namespace_name, service_name) (ebbtide_requests_held{state="waking"}) > 0
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: Requests for {{ $labels.namespace_name }}/{{ $labels.service_name }} wait, and it has no pod.
          description: Run kubectl ebb why -n {{ $labels.namespace_name }} {{ $labels.service_name }}.
      - alert: EbbtideRequestsRejected
        expr: sum by (namespace_name, service_name) (rate(ebbtide_requests_rejected_total[5m])) > 0
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: Requests for {{ $labels.namespace_name }}/{{ $labels.service_name }} get 503 because its queue is full.
          description: Raise its max-scale or containerConcurrency, or find out why it lacks pods.
      - alert: EbbtideHighErrorRate
        expr: >-
          sum by (namespace_name, service_name) (rate(ebbtide_requests_total{code=~"5.."}[5m]))
          / sum by (namespace_name, service_name) (rate(ebbtide_requests_total[5m])) > 0.05
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "{{ $value | humanizePercentage }} of the requests for {{ $labels.namespace_name }}/{{ $labels.service_name }} get a 5xx."
          description: An answer with the header Ebbtide-Reason is the gateway's, and any other the app's.

  - name: ebbtide-certificates
    rules:
      - alert: EbbtideCertificateFailing
        expr: max by (namespace_name, host) (ebbtide_certificate_failing) > 0
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: The certificate for {{ $labels.host }} is not being issued or renewed.
          description: Run kubectl describe hostcertificates -n {{ $labels.namespace_name }}.
      - alert: EbbtideCertificateExpiring
        expr: min by (namespace_name, host) (ebbtide_certificate_expiry_timestamp_seconds) - time() < 86400
        labels: {severity: critical}
        annotations:
          summary: The certificate for {{ $labels.host }} expires within a day, or has expired.
          description: Run kubectl describe hostcertificates -n {{ $labels.namespace_name }}.
      - alert: EbbtideDefaultCertificateExpiring
        expr: min by (secret) (ebbtide_default_certificate_expiry_timestamp_seconds) - time() < 604800
        labels: {severity: warning}
        annotations:
          summary: The certificate in Secret {{ $labels.secret }} expires within a week, or has expired.
          description: Put a new one in it. Ebbtide does not renew it.
