# Has the controller trust the certificates in the ConfigMap "registry-ca" of knative-serving, besides the public CAs.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
patches:
  - target: {kind: Deployment, namespace: knative-serving, name: controller}
    patch: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: controller
      spec:
        template:
          spec:
            containers:
              - name: controller
                env:
                  - {name: SSL_CERT_DIR, value: "/etc/ssl/certs:/etc/registry-ca"}
                volumeMounts:
                  - {name: registry-ca, mountPath: /etc/registry-ca, readOnly: true}
            volumes:
              - name: registry-ca
                configMap: {name: registry-ca, optional: true}
