# For the load balancer that EKS makes for the Service "gateway".
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
patches:
  - target: {kind: Service, namespace: knative-serving, name: gateway}
    patch: |
      apiVersion: v1
      kind: Service
      metadata:
        name: gateway
        annotations:
          # A Classic load balancer ends a connection after 60 s without data. A request may take 600 s.
          service.beta.kubernetes.io/aws-load-balancer-connection-idle-timeout: "700"
          # The AWS Load Balancer Controller and Auto Mode would make an internal one.
          service.beta.kubernetes.io/aws-load-balancer-scheme: internet-facing
