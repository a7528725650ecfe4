apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: ebbtide-controller-certificates
  labels:
    app.kubernetes.io/name: ebbtide
    app.kubernetes.io/component: controller
rules:
  - apiGroups: [certificates.ebbtide.dev]
    resources: [hostcertificates]
    verbs: [get, list, watch, create, update, delete]
  - apiGroups: [certificates.ebbtide.dev]
    resources: [hostcertificates/status, hostcertificates/finalizers]
    verbs: [update]
  - apiGroups: [certificates.ebbtide.dev]
    resources: [orderledgers]
    verbs: [get, list, watch, create, update]
  - apiGroups: [cert-manager.io]
    resources: [certificates]
    verbs: [list, watch, create, patch, delete]
  - apiGroups: [cert-manager.io]
    resources: [issuers, clusterissuers]
    verbs: [list, watch]
  - apiGroups: [acme.cert-manager.io]
    resources: [challenges]
    verbs: [list, watch]
  # To notice when cert-manager is installed.
  - apiGroups: [apiextensions.k8s.io]
    resources: [customresourcedefinitions]
    resourceNames:
      - certificates.cert-manager.io
      - issuers.cert-manager.io
      - clusterissuers.cert-manager.io
      - challenges.acme.cert-manager.io
    verbs: [watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: ebbtide-controller-certificates
  labels:
    app.kubernetes.io/name: ebbtide
    app.kubernetes.io/component: controller
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: ebbtide-controller-certificates
subjects:
  - kind: ServiceAccount
    name: controller
    namespace: knative-serving
---
# Tenants may only read. Whoever can write a HostCertificate can have cert-manager issue one for any host.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: ebbtide-certificates-view
  labels:
    app.kubernetes.io/name: ebbtide
    rbac.authorization.k8s.io/aggregate-to-view: "true"
rules:
  - apiGroups: [certificates.ebbtide.dev]
    resources: [hostcertificates]
    verbs: [get, list, watch]
