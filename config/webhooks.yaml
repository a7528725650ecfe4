# The controller fills this Secret, and copies its CA into the webhook configurations below.
apiVersion: v1
kind: Secret
metadata:
  name: webhook-certs
  namespace: knative-serving
  labels:
    app.kubernetes.io/name: ebbtide
---
apiVersion: v1
kind: Service
metadata:
  name: webhook
  namespace: knative-serving
  labels:
    app.kubernetes.io/name: ebbtide
spec:
  selector:
    app: controller
  ports:
    - name: https-webhook
      port: 443
      targetPort: webhook
---
# No rule names a subresource or DELETE, so status writes and deletions never wait for a webhook.
# Defaults inside atomic fields, such as scope, are spelled out. A server-side apply would conflict with another writer over them.
# None has a namespaceSelector. AKS adds to that field, and the next server-side apply would then conflict.
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: webhook.serving.knative.dev
  labels:
    app.kubernetes.io/name: ebbtide
webhooks:
  - name: webhook.serving.knative.dev
    admissionReviewVersions: [v1]
    clientConfig:
      service: {name: webhook, namespace: knative-serving, path: /defaulting}
    failurePolicy: Fail
    sideEffects: None
    reinvocationPolicy: IfNeeded
    timeoutSeconds: 10
    rules:
      - apiGroups: [serving.knative.dev]
        apiVersions: [v1, v1beta1]
        operations: [CREATE, UPDATE]
        resources: [services, configurations, revisions, routes, domainmappings]
        scope: "*"
      - apiGroups: [autoscaling.internal.knative.dev, networking.internal.knative.dev]
        apiVersions: [v1alpha1]
        operations: [CREATE]
        resources: [podautoscalers, serverlessservices]
        scope: "*"
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: validation.webhook.serving.knative.dev
  labels:
    app.kubernetes.io/name: ebbtide
webhooks:
  - name: validation.webhook.serving.knative.dev
    admissionReviewVersions: [v1]
    clientConfig:
      service: {name: webhook, namespace: knative-serving, path: /resource-validation}
    failurePolicy: Fail
    sideEffects: None
    timeoutSeconds: 10
    rules:
      - apiGroups: [serving.knative.dev]
        apiVersions: [v1, v1beta1]
        operations: [CREATE, UPDATE]
        resources: [services, configurations, revisions, routes, domainmappings]
        scope: "*"
      - apiGroups: [autoscaling.internal.knative.dev, networking.internal.knative.dev]
        apiVersions: [v1alpha1]
        operations: [CREATE, UPDATE]
        resources: [podautoscalers, serverlessservices, clusterdomainclaims]
        scope: "*"
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: config.webhook.serving.knative.dev
  labels:
    app.kubernetes.io/name: ebbtide
webhooks:
  - name: config.webhook.serving.knative.dev
    admissionReviewVersions: [v1]
    clientConfig:
      service: {name: webhook, namespace: knative-serving, path: /config-validation}
    # Settings can be applied along with a release, and repaired while the controller is down.
    failurePolicy: Ignore
    sideEffects: None
    timeoutSeconds: 5
    matchConditions:
      - name: is-ours
        # Any name, so that a misspelt one gets a warning.
        expression: request.namespace == 'knative-serving' && request.name != 'kube-root-ca.crt'
    rules:
      - apiGroups: [""]
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        scope: Namespaced
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: eviction.webhook.ebbtide.dev
  labels:
    app.kubernetes.io/name: ebbtide
webhooks:
  - name: eviction.webhook.ebbtide.dev
    admissionReviewVersions: [v1]
    clientConfig:
      service: {name: webhook, namespace: knative-serving, path: /eviction}
    # A node drain must never depend on Ebbtide.
    failurePolicy: Ignore
    sideEffects: NoneOnDryRun
    timeoutSeconds: 10
    matchConditions:
      - name: not-a-system-pod
        expression: "!(request.namespace in ['kube-system', 'knative-serving'])"
    rules:
      - apiGroups: [""]
        apiVersions: [v1]
        operations: [CREATE]
        resources: [pods/eviction]
        scope: "*"
