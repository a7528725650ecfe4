# Moves the webhooks from port 10250 to 9443. Their Services follow the container's port by its name.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
patches:
  - target: {kind: Deployment, namespace: knative-serving, name: controller}
    patch: |
      - {op: test, path: /spec/template/spec/containers/0/ports/1/name, value: webhook}
      - {op: replace, path: /spec/template/spec/containers/0/ports/1/containerPort, value: 9443}
      - {op: add, path: /spec/template/spec/containers/0/env/-, value: {name: WEBHOOK_PORT, value: "9443"}}
  - target: {kind: Deployment, namespace: ebbtide-zones, name: zones}
    patch: |
      - {op: test, path: /spec/template/spec/containers/0/ports/0/name, value: https-webhook}
      - {op: replace, path: /spec/template/spec/containers/0/ports/0/containerPort, value: 9443}
      - {op: add, path: /spec/template/spec/containers/0/env/-, value: {name: WEBHOOK_PORT, value: "9443"}}
