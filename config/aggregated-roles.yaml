# These roles have Knative's names, so that installing over it replaces them.

# Lets Knative Eventing, and whatever else resolves the Addressable duck type, use a Service as a sink.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: knative-serving-addressable-resolver
  labels:
    app.kubernetes.io/name: ebbtide
    duck.knative.dev/addressable: "true"
rules:
  - apiGroups: [serving.knative.dev]
    resources: [services, services/status, routes, routes/status]
    verbs: [get, list, watch]
---
# Lets bindings, such as SinkBinding, edit the template of the PodSpecable duck type.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: knative-serving-podspecable-binding
  labels:
    app.kubernetes.io/name: ebbtide
    duck.knative.dev/podspecable: "true"
rules:
  - apiGroups: [serving.knative.dev]
    resources: [services, configurations]
    verbs: [list, watch, patch]
---
# Lets a DomainMapping refer to any Addressable whose own role carries the label.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: knative-serving-aggregated-addressable-resolver
  labels:
    app.kubernetes.io/name: ebbtide
aggregationRule:
  clusterRoleSelectors:
    - matchLabels:
        duck.knative.dev/addressable: "true"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: ebbtide-controller-addressable-resolver
  labels:
    app.kubernetes.io/name: ebbtide
    app.kubernetes.io/component: controller
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: knative-serving-aggregated-addressable-resolver
subjects:
  - kind: ServiceAccount
    name: controller
    namespace: knative-serving
---
# Knative Functions has a pipeline's ServiceAccount bound to this role alone, so it is the next two together.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: knative-serving-namespaced-admin
  labels:
    app.kubernetes.io/name: ebbtide
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
rules:
  - apiGroups: [serving.knative.dev]
    resources: [services, configurations, revisions, routes, domainmappings]
    verbs: [get, list, watch, create, update, patch, delete, deletecollection]
  - apiGroups: [autoscaling.internal.knative.dev, networking.internal.knative.dev]
    resources: [podautoscalers, serverlessservices]
    verbs: [get, list, watch]
---
# Joins the built-in edit and admin roles. It gives no right to a status, which is what gateways serve.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: knative-serving-namespaced-edit
  labels:
    app.kubernetes.io/name: ebbtide
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
rules:
  - apiGroups: [serving.knative.dev]
    resources: [services, configurations, revisions, routes, domainmappings]
    verbs: [create, update, patch, delete, deletecollection]
---
# Joins the built-in view role, and so edit and admin.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: knative-serving-namespaced-view
  labels:
    app.kubernetes.io/name: ebbtide
    rbac.authorization.k8s.io/aggregate-to-view: "true"
rules:
  - apiGroups: [serving.knative.dev]
    resources: [services, configurations, revisions, routes, domainmappings]
    verbs: [get, list, watch]
  - apiGroups: [autoscaling.internal.knative.dev, networking.internal.knative.dev]
    resources: [podautoscalers, serverlessservices]
    verbs: [get, list, watch]
