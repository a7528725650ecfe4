# A namespace of its own, so that zones installs and uninstalls without touching Serving.
apiVersion: v1
kind: Namespace
metadata:
  name: ebbtide-zones
  labels:
    app.kubernetes.io/name: ebbtide-zones
    pod-security.kubernetes.io/enforce: restricted
