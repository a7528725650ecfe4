# Closes the way around the gateway: in the namespace that it is applied to, only gateways can reach Revisions' pods.
# Add a rule for whatever else must, such as Prometheus. See docs/access.md.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: only-through-the-gateway
spec:
  podSelector:
    matchExpressions:
      - {key: serving.knative.dev/revision, operator: Exists}
  policyTypes: [Ingress]
  ingress:
    - from:
        - namespaceSelector:
            matchLabels:
              kubernetes.io/metadata.name: knative-serving
          podSelector:
            matchLabels:
              app: gateway
