# Shipped empty. The running controller fills in the webhooks (see docs/zones.md), so an install blocks
# nothing before there is a pod to answer. It comes early so that an uninstall removes it before those pods.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: zones.ebbtide.dev
  labels:
    app.kubernetes.io/name: ebbtide-zones
    grafana.com/inject-rollout-operator-ca: "true"
    grafana.com/namespace: ebbtide-zones
---
# Filled in, and renewed, by the controller.
apiVersion: v1
kind: Secret
metadata:
  name: zones-certs
  namespace: ebbtide-zones
  labels:
    app.kubernetes.io/name: ebbtide-zones
