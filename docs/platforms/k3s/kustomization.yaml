# For k3s with Traefik, which holds the ports 80 and 443 of every node.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
patches:
  - target: {kind: Service, namespace: knative-serving, name: gateway}
    patch: |
      - {op: test, path: /spec/ports/0/name, value: http}
      - {op: replace, path: /spec/ports/0/port, value: 8080}
      - {op: test, path: /spec/ports/1/name, value: https}
      - {op: replace, path: /spec/ports/1/port, value: 8443}
