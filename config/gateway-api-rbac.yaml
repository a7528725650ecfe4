# What Gateway API needs. Rights to a kind that is not installed do no harm.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: ebbtide-controller-gateway-api
  labels:
    app.kubernetes.io/name: ebbtide
    app.kubernetes.io/component: controller
rules:
  # To learn when they are installed.
  - apiGroups: [apiextensions.k8s.io]
    resources: [customresourcedefinitions]
    resourceNames:
      - gatewayclasses.gateway.networking.k8s.io
      - gateways.gateway.networking.k8s.io
      - httproutes.gateway.networking.k8s.io
      - referencegrants.gateway.networking.k8s.io
    verbs: [watch]
  - apiGroups: [gateway.networking.k8s.io]
    resources: [gatewayclasses, gateways, httproutes, referencegrants]
    verbs: [get, list, watch]
  # The class and the shared Gateway.
  - apiGroups: [gateway.networking.k8s.io]
    resources: [gatewayclasses, gateways]
    verbs: [create]
  - apiGroups: [gateway.networking.k8s.io]
    resources: [gatewayclasses/status, gateways/status, httproutes/status]
    verbs: [update]
  - apiGroups: [routing.ebbtide.dev]
    resources: [resolvedroutes]
    verbs: [list, watch, create, update, delete]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: ebbtide-controller-gateway-api
  labels:
    app.kubernetes.io/name: ebbtide
    app.kubernetes.io/component: controller
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: ebbtide-controller-gateway-api
subjects:
  - kind: ServiceAccount
    name: controller
    namespace: knative-serving
