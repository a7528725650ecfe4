# No release ships a ConfigMap. The controller puts a placeholder where one is missing, so that "kubectl patch"
# works, and this webhook deletes an untouched placeholder, so that "kubectl create" works too.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: placeholders.webhook.ebbtide.dev
  labels:
    app.kubernetes.io/name: ebbtide
webhooks:
  - name: placeholders.webhook.ebbtide.dev
    admissionReviewVersions: [v1]
    clientConfig:
      service: {name: webhook, namespace: knative-serving, path: /placeholders}
    failurePolicy: Ignore
    sideEffects: NoneOnDryRun
    timeoutSeconds: 5
    namespaceSelector:
      matchLabels:
        kubernetes.io/metadata.name: knative-serving
    matchConditions:
      - name: is-well-known
        expression: >-
          request.name in ['config-acme', 'config-autoscaler', 'config-certmanager', 'config-defaults', 'config-deployment',
          'config-domain', 'config-features', 'config-gateway', 'config-gc', 'config-leader-election',
          'config-logging', 'config-network', 'config-observability', 'config-tracing']
    rules:
      - apiGroups: [""]
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        scope: Namespaced
  # This one holds back the placeholders themselves until the webhook can be reached, and so they can give way.
  # The two exceptions must exist before the controller starts to serve, or it would not follow their changes.
  - name: reachable.placeholders.webhook.ebbtide.dev
    admissionReviewVersions: [v1]
    clientConfig:
      service: {name: webhook, namespace: knative-serving, path: /placeholders}
    failurePolicy: Fail
    sideEffects: NoneOnDryRun
    timeoutSeconds: 5
    namespaceSelector:
      matchLabels:
        kubernetes.io/metadata.name: knative-serving
    matchConditions:
      - name: is-from-the-controller
        expression: >-
          request.userInfo.username == 'system:serviceaccount:knative-serving:controller' &&
          !(request.name in ['config-logging', 'config-observability'])
    rules:
      - apiGroups: [""]
        apiVersions: [v1]
        operations: [CREATE]
        resources: [configmaps]
        scope: Namespaced
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: controller-placeholders
  namespace: knative-serving
  labels:
    app.kubernetes.io/name: ebbtide
    app.kubernetes.io/component: controller
rules:
  - apiGroups: [""]
    resources: [configmaps]
    verbs: [create]
  - apiGroups: [""]
    resources: [configmaps]
    resourceNames:
      - config-acme
      - config-autoscaler
      - config-certmanager
      - config-defaults
      - config-deployment
      - config-domain
      - config-features
      - config-gateway
      - config-gc
      - config-leader-election
      - config-logging
      - config-network
      - config-observability
      - config-tracing
    verbs: [delete]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: controller-placeholders
  namespace: knative-serving
  labels:
    app.kubernetes.io/name: ebbtide
    app.kubernetes.io/component: controller
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: controller-placeholders
subjects:
  - kind: ServiceAccount
    name: controller
    namespace: knative-serving
---
# To fill in the CA bundle.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: ebbtide-controller-placeholders
  labels:
    app.kubernetes.io/name: ebbtide
    app.kubernetes.io/component: controller
rules:
  - apiGroups: [admissionregistration.k8s.io]
    resources: [validatingwebhookconfigurations]
    resourceNames: [placeholders.webhook.ebbtide.dev]
    verbs: [update]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: ebbtide-controller-placeholders
  labels:
    app.kubernetes.io/name: ebbtide
    app.kubernetes.io/component: controller
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: ebbtide-controller-placeholders
subjects:
  - kind: ServiceAccount
    name: controller
    namespace: knative-serving
