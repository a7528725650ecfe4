apiVersion: v1
kind: ServiceAccount
metadata:
  name: controller
  namespace: knative-serving
  labels:
    app.kubernetes.io/name: ebbtide
    app.kubernetes.io/component: controller
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: ebbtide-controller
  labels:
    app.kubernetes.io/name: ebbtide
    app.kubernetes.io/component: controller
rules:
  # A Service's spec is the user's alone.
  - apiGroups: [serving.knative.dev]
    resources: [services, domainmappings]
    verbs: [get, list, watch]
  - apiGroups: [serving.knative.dev]
    resources: [configurations, routes, revisions]
    verbs: [get, list, watch, create, update, patch]
  # Revisions are collected. The others are never deleted, but some clusters ask for "delete" before an object
  # that is back from a backup may be given its owner.
  - apiGroups: [serving.knative.dev]
    resources: [configurations, routes, revisions]
    verbs: [delete]
  # The finalizer that releases a claim.
  - apiGroups: [serving.knative.dev]
    resources: [domainmappings]
    verbs: [patch]
  - apiGroups: [networking.internal.knative.dev]
    resources: [clusterdomainclaims]
    verbs: [get, list, watch, create, delete]
  - apiGroups: [autoscaling.internal.knative.dev, networking.internal.knative.dev]
    resources: [podautoscalers, serverlessservices]
    verbs: [get, list, watch, create, update]
  # Some clusters ask for "finalizers" before an owner reference may block deletion.
  - apiGroups: [serving.knative.dev, autoscaling.internal.knative.dev, networking.internal.knative.dev]
    resources: ["*/status", "*/finalizers"]
    verbs: [update]
  - apiGroups: [apps]
    resources: [deployments]
    verbs: [get, list, watch, create, update, patch]
  # To pin later pods to the image that the first one pulled, with no rollout.
  - apiGroups: [apps]
    resources: [replicasets]
    verbs: [list, update, delete]
  - apiGroups: [autoscaling]
    resources: [horizontalpodautoscalers]
    verbs: [get, list, watch, create, update]
  - apiGroups: [""]
    resources: [services]
    verbs: [get, list, watch, create, update, delete]
  - apiGroups: [discovery.k8s.io]
    resources: [endpointslices]
    verbs: [list, watch]
  # Drain requests, and replacing pods that are stuck or unhealthy.
  - apiGroups: [""]
    resources: [pods]
    verbs: [get, list, watch, patch, delete]
  # To lower an idle pod's CPU request for standby, and to restore it.
  - apiGroups: [""]
    resources: [pods/resize]
    verbs: [update]
  # To keep a rejected Revision's last lines.
  - apiGroups: [""]
    resources: [pods/log]
    verbs: [get]
  # To tell which pods are on a lost node.
  - apiGroups: [""]
    resources: [nodes]
    verbs: [list, watch]
  # To leave a terminating namespace alone.
  - apiGroups: [""]
    resources: [namespaces]
    verbs: [list, watch]
  # Dry runs, to learn what a disruption budget allows, and replacing a pod that pulled a moved tag.
  - apiGroups: [""]
    resources: [pods/eviction]
    verbs: [create]
  # Pull secrets, and naming what a pod waits for.
  - apiGroups: [""]
    resources: [secrets, configmaps, serviceaccounts]
    verbs: [get]
  # A Secret that a DomainMapping names is watched, by its name, for renewals.
  - apiGroups: [""]
    resources: [secrets]
    verbs: [list, watch]
  - apiGroups: [""]
    resources: [events]
    verbs: [create, patch]
  - apiGroups: [admissionregistration.k8s.io]
    resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations]
    verbs: [list, watch]
  - apiGroups: [admissionregistration.k8s.io]
    resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations]
    resourceNames:
      - webhook.serving.knative.dev
      - validation.webhook.serving.knative.dev
      - config.webhook.serving.knative.dev
      - eviction.webhook.ebbtide.dev
      - activity.webhook.ebbtide.dev
    verbs: [update]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: ebbtide-controller
  labels:
    app.kubernetes.io/name: ebbtide
    app.kubernetes.io/component: controller
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: ebbtide-controller
subjects:
  - kind: ServiceAccount
    name: controller
    namespace: knative-serving
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: controller
  namespace: knative-serving
  labels:
    app.kubernetes.io/name: ebbtide
    app.kubernetes.io/component: controller
rules:
  - apiGroups: [""]
    resources: [configmaps]
    verbs: [list, watch]
  - apiGroups: [""]
    resources: [secrets]
    verbs: [list, watch, create, update, delete]
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    verbs: [get, create, update]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: controller
  namespace: knative-serving
  labels:
    app.kubernetes.io/name: ebbtide
    app.kubernetes.io/component: controller
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: controller
subjects:
  - kind: ServiceAccount
    name: controller
    namespace: knative-serving
