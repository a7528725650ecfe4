# An ActivityReview is a question and is never stored. This webhook fills in the answer, for kubectl ebb top and logs --requests.
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: activity.webhook.ebbtide.dev
  labels:
    app.kubernetes.io/name: ebbtide
webhooks:
  - name: activity.webhook.ebbtide.dev
    admissionReviewVersions: [v1]
    clientConfig:
      service: {name: webhook, namespace: knative-serving, path: /activity}
    failurePolicy: Fail
    sideEffects: None
    timeoutSeconds: 5
    rules:
      - apiGroups: [activity.ebbtide.dev]
        apiVersions: [v1alpha1]
        operations: [CREATE]
        resources: [activityreviews]
        scope: "*"
---
# Joins the built-in edit and admin roles.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: ebbtide-activity
  labels:
    app.kubernetes.io/name: ebbtide
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
rules:
  - apiGroups: [activity.ebbtide.dev]
    resources: [activityreviews]
    verbs: [create]
