---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.21.0
  name: rolloutgroups.zones.ebbtide.dev
spec:
  group: zones.ebbtide.dev
  names:
    kind: RolloutGroup
    listKind: RolloutGroupList
    plural: rolloutgroups
    shortNames:
    - rg
    singular: rolloutgroup
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.replicas
      name: Wanted
      type: integer
    - jsonPath: .status.updatedReplicas
      name: Updated
      type: integer
    - jsonPath: .status.readyReplicas
      name: Available
      type: integer
    - jsonPath: .status.conditions[?(@.type=='Scaled')].status
      name: Scaled
      type: string
    - jsonPath: .status.conditions[?(@.type=='Configured')].status
      name: Configured
      type: string
    - jsonPath: .status.conditions[?(@.type=='Ready')].status
      name: Ready
      type: string
    - jsonPath: .status.conditions[?(@.type=='Ready')].reason
      name: Reason
      type: string
    - jsonPath: .status.conditions[?(@.type=='Ready')].message
      name: Message
      type: string
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: |-
          RolloutGroup shows the progress of the StatefulSets that share one rollout-group label.
          It is created with the first of them and deleted with the last.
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
            description: RolloutGroupSpec is written by Ebbtide. Settings go on the
              StatefulSets.
            properties:
              announced:
                additionalProperties:
                  description: Announcement is a change to a StatefulSet that has
                    passed admission.
                  properties:
                    expires:
                      description: Expires is when a change that has not been stored
                        is taken to have failed.
                      format: date-time
                      type: string
                    generation:
                      format: int64
                      type: integer
                    uid:
                      description: |-
                        UID is a type that holds unique ID values, including UUIDs.  Because we
                        don't ONLY use UUIDs, this is an alias to string.  Being a type captures
                        intent and helps make sure that UIDs and names do not get conflated.
                      type: string
                  required:
                  - expires
                  - generation
                  - uid
                  type: object
                description: |-
                  Announced holds the latest admitted change of each StatefulSet, by name. It is written before
                  the change is stored, so that Ready is already out of date when the change's author looks.
                type: object
              group:
                description: Group is the value of the rollout-group label.
                maxLength: 63
                minLength: 1
                type: string
                x-kubernetes-validations:
                - message: group cannot be changed
                  rule: self == oldSelf
            required:
            - group
            type: object
          status:
            description: RolloutGroupStatus says how far the group is and what blocks
              it.
            properties:
              annotations:
                additionalProperties:
                  type: string
                description: |-
                  Annotations is additional Status fields for the Resource to save some
                  additional State as well as convey more information to the user. This is
                  roughly akin to Annotations on any k8s resource, just the reconciler conveying
                  richer information outwards.
                type: object
              conditions:
                description: Conditions the latest available observations of a resource's
                  current state.
                items:
                  description: |-
                    Condition defines a readiness condition for a Knative resource.
                    See: https://github.com/kubernetes/community/blob/master/contributors/devel/sig-architecture/api-conventions.md#typical-status-properties
                  properties:
                    lastTransitionTime:
                      description: |-
                        LastTransitionTime is the last time the condition transitioned from one status to another.
                        We use VolatileTime in place of metav1.Time to exclude this from creating equality.Semantic
                        differences (all other things held constant).
                      type: string
                    message:
                      description: A human readable message indicating details about
                        the transition.
                      type: string
                    reason:
                      description: The reason for the condition's last transition.
                      type: string
                    severity:
                      description: |-
                        Severity with which to treat failures of this type of condition.
                        When this is not specified, it defaults to Error.
                      type: string
                    status:
                      description: Status of the condition, one of True, False, Unknown.
                      type: string
                    type:
                      description: Type of condition.
                      type: string
                  required:
                  - status
                  - type
                  type: object
                type: array
              observedGeneration:
                description: |-
                  ObservedGeneration is the 'Generation' of the Service that
                  was last processed by the controller.
                format: int64
                type: integer
              readyReplicas:
                description: ReadyReplicas is the sum over the zones.
                format: int32
                type: integer
              replicas:
                description: Replicas is the sum over the zones.
                format: int32
                type: integer
              updatedReplicas:
                description: UpdatedReplicas is the sum over the zones.
                format: int32
                type: integer
              waitingSince:
                description: |-
                  WaitingSince is when the group last made progress. The progress deadline runs from it.
                  It is absent while the group is ready, paused or soaking.
                format: date-time
                type: string
              zones:
                description: Zones are the StatefulSets, in the order in which they
                  are rolled.
                items:
                  description: ZoneStatus describes one StatefulSet.
                  properties:
                    generation:
                      description: Generation is the StatefulSet's generation that
                        this entry describes.
                      format: int64
                      type: integer
                    name:
                      type: string
                    readyReplicas:
                      description: ReadyReplicas counts the pods that are ready and
                        staying.
                      format: int32
                      type: integer
                    replicas:
                      description: Replicas is the StatefulSet's spec.replicas.
                      format: int32
                      type: integer
                    revision:
                      description: Revision is the StatefulSet's update revision.
                      type: string
                    scaling:
                      description: Scaling says why the zone does not have TargetReplicas.
                      type: string
                    settledAt:
                      description: SettledAt is since when all pods have been ready
                        on Revision. A soak runs from it.
                      format: date-time
                      type: string
                    targetReplicas:
                      description: TargetReplicas is what its leader or reference
                        asks for, where that differs.
                      format: int32
                      type: integer
                    updatedReplicas:
                      description: UpdatedReplicas counts the pods that have Revision.
                      format: int32
                      type: integer
                    warnings:
                      description: Warnings name the labels and annotations that are
                        wrong.
                      items:
                        type: string
                      type: array
                      x-kubernetes-list-type: atomic
                  required:
                  - generation
                  - name
                  - readyReplicas
                  - replicas
                  - updatedReplicas
                  type: object
                type: array
                x-kubernetes-list-type: atomic
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources:
      status: {}
