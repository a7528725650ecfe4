apiVersion: v1
kind: ConfigMap
metadata:
  name: config-leader-election
  namespace: ebbtide-zones
  labels:
    app.kubernetes.io/name: ebbtide-zones
data:
  lease-duration: 15s
  renew-deadline: 10s
  retry-period: 2s
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: config-observability
  namespace: ebbtide-zones
  labels:
    app.kubernetes.io/name: ebbtide-zones
data:
  metrics-protocol: prometheus
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: config-logging
  namespace: ebbtide-zones
  labels:
    app.kubernetes.io/name: ebbtide-zones
data:
  # At info, every pass and every admission request is logged. What was done is in Events.
  loglevel.zones: warn
