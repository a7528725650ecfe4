# Our pods are system-cluster-critical, so that Karpenter and a node's shutdown end them after the pods they guard.
# GKE admits that class only where a quota covers it. This one is no limit.
apiVersion: v1
kind: ResourceQuota
metadata:
  name: critical-pods
  namespace: ebbtide-zones
  labels:
    app.kubernetes.io/name: ebbtide-zones
spec:
  hard:
    pods: 10k
  scopeSelector:
    matchExpressions:
      - {scopeName: PriorityClass, operator: In, values: [system-cluster-critical]}
