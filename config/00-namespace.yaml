# The name sorts first, so that everything else has somewhere to go.
apiVersion: v1
kind: Namespace
metadata:
  name: knative-serving
  labels:
    app.kubernetes.io/name: ebbtide
    pod-security.kubernetes.io/enforce: restricted
