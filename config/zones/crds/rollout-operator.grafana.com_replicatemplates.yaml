---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.21.0
  name: replicatemplates.rollout-operator.grafana.com
spec:
  group: rollout-operator.grafana.com
  names:
    categories:
    - all
    kind: ReplicaTemplate
    listKind: ReplicaTemplateList
    plural: replicatemplates
    singular: replicatemplate
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.replicas
      name: Wanted
      type: integer
    - jsonPath: .status.replicas
      name: Current
      type: integer
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1
    schema:
      openAPIV3Schema:
        description: ReplicaTemplate is a replica count for an autoscaler to set and
          for StatefulSets to mirror.
        properties:
          apiVersion:
            description: |-
              APIVersion defines the versioned schema of this representation of an object.
              Servers should convert recognized schemas to the latest internal value, and
              may reject unrecognized values.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#resources
            type: string
          kind:
            description: |-
              Kind is a string value representing the REST resource this object represents.
              Servers may infer this from the endpoint the client submits requests to.
              Cannot be updated.
              In CamelCase.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#types-kinds
            type: string
          metadata:
            type: object
          spec:
            default: {}
            description: ReplicaTemplateSpec is what the scale subresource reads and
              writes.
            properties:
              labelSelector:
                description: LabelSelector picks the pods that an autoscaler measures.
                type: string
              replicas:
                default: 1
                description: Replicas is how many pods each mirroring StatefulSet
                  should have.
                format: int32
                minimum: 0
                type: integer
            type: object
          status:
            description: ReplicaTemplateStatus is written back from a mirroring StatefulSet.
            properties:
              replicas:
                description: Replicas is that StatefulSet's spec.replicas.
                format: int32
                type: integer
            type: object
        type: object
    served: true
    storage: true
    subresources:
      scale:
        labelSelectorPath: .spec.labelSelector
        specReplicasPath: .spec.replicas
        statusReplicasPath: .status.replicas
      status: {}
