---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.21.0
  name: disruptionledgers.zones.ebbtide.dev
spec:
  group: zones.ebbtide.dev
  names:
    kind: DisruptionLedger
    listKind: DisruptionLedgerList
    plural: disruptionledgers
    singular: disruptionledger
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.reservations[*].pod
      name: Reserved
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: |-
          DisruptionLedger records the disruptions that were approved in a namespace and do not show yet.
          Every approval is a compare-and-swap on it. It is internal: only Ebbtide writes it.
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
            description: DisruptionLedgerSpec is the ledger's content.
            properties:
              cancellations:
                items:
                  description: Cancellation is a pod that was prepared for a downscale
                    which did not happen, and has yet to be told.
                  properties:
                    attempts:
                      format: int32
                      type: integer
                    inFlight:
                      description: InFlight means that, until NotBefore, a call may
                        be under way which would undo a new preparation.
                      type: boolean
                    notBefore:
                      description: NotBefore is the time of the next attempt.
                      format: date-time
                      type: string
                    pod:
                      type: string
                    set:
                      type: string
                    uid:
                      description: |-
                        UID is a type that holds unique ID values, including UUIDs.  Because we
                        don't ONLY use UUIDs, this is an alias to string.  Being a type captures
                        intent and helps make sure that UIDs and names do not get conflated.
                      type: string
                  required:
                  - notBefore
                  - pod
                  - set
                  - uid
                  type: object
                type: array
                x-kubernetes-list-type: atomic
              reservations:
                items:
                  description: Reservation is the right to take a pod down. While
                    it stands, the pod counts as down.
                  properties:
                    expires:
                      format: date-time
                      type: string
                    for:
                      description: Disruption is a way to take a pod down.
                      type: string
                    generation:
                      description: Generation is the StatefulSet's generation that
                        a downscale was approved on.
                      format: int64
                      type: integer
                    holder:
                      description: Holder tells apart the attempts at a downscale,
                        so that one that fails gives up only its own right.
                      type: string
                    pod:
                      type: string
                    prepared:
                      description: Prepared means that the pod may have been told
                        to prepare for a downscale.
                      type: boolean
                    set:
                      type: string
                    uid:
                      description: |-
                        UID is a type that holds unique ID values, including UUIDs.  Because we
                        don't ONLY use UUIDs, this is an alias to string.  Being a type captures
                        intent and helps make sure that UIDs and names do not get conflated.
                      type: string
                  required:
                  - expires
                  - for
                  - pod
                  - set
                  - uid
                  type: object
                type: array
                x-kubernetes-list-type: atomic
              sizes:
                items:
                  description: Size is a StatefulSet's last known spec.replicas, by
                    which a downscale is noticed whoever makes it.
                  properties:
                    generation:
                      format: int64
                      type: integer
                    replicas:
                      format: int32
                      type: integer
                    served:
                      description: Served is how many of the replicas have been in
                        service. Those beyond come from an upscale that has not finished.
                      format: int32
                      type: integer
                    set:
                      type: string
                    shrunkAt:
                      description: ShrunkAt is the last downscale, unless the StatefulSet's
                        last-downscale annotation has it.
                      format: date-time
                      type: string
                    uid:
                      description: |-
                        UID is a type that holds unique ID values, including UUIDs.  Because we
                        don't ONLY use UUIDs, this is an alias to string.  Being a type captures
                        intent and helps make sure that UIDs and names do not get conflated.
                      type: string
                  required:
                  - generation
                  - replicas
                  - served
                  - set
                  - uid
                  type: object
                type: array
                x-kubernetes-list-type: atomic
            type: object
        type: object
    served: true
    storage: true
    subresources: {}
