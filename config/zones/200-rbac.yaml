apiVersion: v1
kind: ServiceAccount
metadata:
  name: zones
  namespace: ebbtide-zones
  labels:
    app.kubernetes.io/name: ebbtide-zones
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: ebbtide-zones
  labels:
    app.kubernetes.io/name: ebbtide-zones
rules:
  - apiGroups: [""]
    resources: [pods]
    verbs: [get, list, watch, delete]
  - apiGroups: [""]
    resources: [events]
    verbs: [create, patch]
  - apiGroups: [""]
    resources: [namespaces]
    resourceNames: [ebbtide-zones]
    verbs: [get]
  # To leave a terminating namespace alone.
  - apiGroups: [""]
    resources: [namespaces]
    verbs: [list, watch]
  - apiGroups: [apps]
    resources: [statefulsets]
    verbs: [get, list, watch, patch]
  - apiGroups: [apps]
    resources: [statefulsets/status]
    verbs: [patch]
  - apiGroups: [apps]
    resources: [statefulsets/scale, deployments/scale]
    verbs: [get]
  - apiGroups: [rollout-operator.grafana.com]
    resources: [zoneawarepoddisruptionbudgets, replicatemplates]
    verbs: [list, watch]
  - apiGroups: [rollout-operator.grafana.com]
    resources: [replicatemplates/scale]
    verbs: [get]
  - apiGroups: [rollout-operator.grafana.com]
    resources: [replicatemplates/status]
    verbs: [patch]
  - apiGroups: [zones.ebbtide.dev]
    resources: [rolloutgroups]
    verbs: [get, list, watch, create, patch, delete]
  - apiGroups: [zones.ebbtide.dev]
    resources: [rolloutgroups/status]
    verbs: [update]
  - apiGroups: [zones.ebbtide.dev]
    resources: [disruptionledgers]
    verbs: [get, list, watch, create, update]
  - apiGroups: [admissionregistration.k8s.io]
    resources: [validatingwebhookconfigurations, mutatingwebhookconfigurations]
    verbs: [list, watch]
  # zones never deletes it. But OwnerReferencesPermissionEnforcement lets only those who may delete an
  # object change its owner, and zones makes its namespace the owner.
  - apiGroups: [admissionregistration.k8s.io]
    resources: [validatingwebhookconfigurations]
    resourceNames: [zones.ebbtide.dev]
    verbs: [update, delete]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: ebbtide-zones
  labels:
    app.kubernetes.io/name: ebbtide-zones
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: ebbtide-zones}
subjects:
  - {kind: ServiceAccount, name: zones, namespace: ebbtide-zones}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: zones
  namespace: ebbtide-zones
  labels:
    app.kubernetes.io/name: ebbtide-zones
rules:
  - apiGroups: [""]
    resources: [configmaps]
    verbs: [get, list, watch]
  - apiGroups: [""]
    resources: [secrets]
    verbs: [list, watch]
  - apiGroups: [""]
    resources: [secrets]
    resourceNames: [zones-certs]
    verbs: [update]
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    verbs: [get, create, update]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: zones
  namespace: ebbtide-zones
  labels:
    app.kubernetes.io/name: ebbtide-zones
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: zones}
subjects:
  - {kind: ServiceAccount, name: zones, namespace: ebbtide-zones}
---
# What users get through Kubernetes' own view, edit and admin roles.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: ebbtide-zones-view
  labels:
    app.kubernetes.io/name: ebbtide-zones
    rbac.authorization.k8s.io/aggregate-to-view: "true"
rules:
  - apiGroups: [zones.ebbtide.dev]
    resources: [rolloutgroups, disruptionledgers]
    verbs: [get, list, watch]
  - apiGroups: [rollout-operator.grafana.com]
    resources: [zoneawarepoddisruptionbudgets, replicatemplates, replicatemplates/scale]
    verbs: [get, list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: ebbtide-zones-edit
  labels:
    app.kubernetes.io/name: ebbtide-zones
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
rules:
  - apiGroups: [rollout-operator.grafana.com]
    resources: [zoneawarepoddisruptionbudgets, replicatemplates, replicatemplates/scale]
    verbs: [create, update, patch, delete, deletecollection]
