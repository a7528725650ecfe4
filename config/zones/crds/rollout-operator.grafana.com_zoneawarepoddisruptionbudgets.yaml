---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.21.0
  name: zoneawarepoddisruptionbudgets.rollout-operator.grafana.com
spec:
  group: rollout-operator.grafana.com
  names:
    kind: ZoneAwarePodDisruptionBudget
    listKind: ZoneAwarePodDisruptionBudgetList
    plural: zoneawarepoddisruptionbudgets
    shortNames:
    - zpdb
    singular: zoneawarepoddisruptionbudget
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.maxUnavailable
      name: Max Unavailable
      type: integer
    - jsonPath: .spec.maxUnavailablePercentage
      name: Percentage
      type: integer
    - jsonPath: .spec.podNamePartitionRegex
      name: Partitions
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1
    schema:
      openAPIV3Schema:
        description: ZoneAwarePodDisruptionBudget limits evictions and rollouts across
          StatefulSets that replicate each other.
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
            description: ZoneAwarePodDisruptionBudgetSpec says which pods are covered
              and how many may be down.
            properties:
              crossZoneEvictionDelay:
                description: |-
                  CrossZoneEvictionDelay is how long a partition's pod must have been ready before its peer
                  in another zone may go, such as 5m.
                type: string
              maxUnavailable:
                description: |-
                  MaxUnavailable is how many pods of one zone, or of one partition, may be down.
                  It is 1 if neither limit is given. 0 refuses every eviction.
                format: int32
                type: integer
              maxUnavailablePercentage:
                description: MaxUnavailablePercentage is the limit as a share of a
                  zone's replicas, from 0 to 100.
                format: int32
                type: integer
              podNamePartitionRegex:
                description: PodNamePartitionRegex turns on partition mode. It matches
                  a whole pod name and captures its partition.
                type: string
              podNameRegexGroup:
                description: PodNameRegexGroup is the capture group that holds the
                  partition, from 1. It is required with several groups.
                format: int32
                type: integer
              selector:
                description: Selector must match both the pods and their StatefulSets.
                  Only matchLabels is supported.
                properties:
                  matchExpressions:
                    description: matchExpressions is a list of label selector requirements.
                      The requirements are ANDed.
                    items:
                      description: |-
                        A label selector requirement is a selector that contains values, a key, and an operator that
                        relates the key and values.
                      properties:
                        key:
                          description: key is the label key that the selector applies
                            to.
                          type: string
                        operator:
                          description: |-
                            operator represents a key's relationship to a set of values.
                            Valid operators are In, NotIn, Exists and DoesNotExist.
                          type: string
                        values:
                          description: |-
                            values is an array of string values. If the operator is In or NotIn,
                            the values array must be non-empty. If the operator is Exists or DoesNotExist,
                            the values array must be empty. This array is replaced during a strategic
                            merge patch.
                          items:
                            type: string
                          type: array
                          x-kubernetes-list-type: atomic
                      required:
                      - key
                      - operator
                      type: object
                    type: array
                    x-kubernetes-list-type: atomic
                  matchLabels:
                    additionalProperties:
                      type: string
                    description: |-
                      matchLabels is a map of {key,value} pairs. A single {key,value} in the matchLabels
                      map is equivalent to an element of matchExpressions, whose key field is "key", the
                      operator is "In", and the values array contains only "value". The requirements are ANDed.
                    type: object
                type: object
                x-kubernetes-map-type: atomic
            required:
            - selector
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources:
      status: {}
