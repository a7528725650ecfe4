# For Ebbtide's own pods on Fargate. It needs the AWS Load Balancer Controller.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
components:
  - ../eks
  - ../webhook-port
patches:
  - target: {kind: Service, namespace: knative-serving, name: gateway}
    patch: |
      apiVersion: v1
      kind: Service
      metadata:
        name: gateway
        annotations:
          # Fargate has no node ports, so the load balancer must send to the pods.
          service.beta.kubernetes.io/aws-load-balancer-type: external
          service.beta.kubernetes.io/aws-load-balancer-nlb-target-type: ip
