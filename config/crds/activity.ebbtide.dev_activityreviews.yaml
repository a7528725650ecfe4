---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.21.0
  name: activityreviews.activity.ebbtide.dev
spec:
  group: activity.ebbtide.dev
  names:
    kind: ActivityReview
    listKind: ActivityReviewList
    plural: activityreviews
    singular: activityreview
  scope: Namespaced
  versions:
  - name: v1alpha1
    schema:
      openAPIV3Schema:
        description: ActivityReview asks the gateways about the Routes of its namespace.
          It can be created only as a dry run.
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
            description: Spec is the question.
            properties:
              after:
                additionalProperties:
                  format: int64
                  type: integer
                description: After leaves out the requests that an earlier review
                  has returned. It is that one's cursor.
                type: object
              route:
                description: Route asks for the recent requests of one Route, or of
                  the Service of that name. With none, all Routes are summarized.
                type: string
            type: object
          status:
            description: Status is the answer. Fields are only ever added, so that
              adjacent releases understand each other.
            properties:
              cursor:
                additionalProperties:
                  format: int64
                  type: integer
                description: Cursor has an entry for each gateway.
                type: object
              requests:
                description: Requests are in the order in which they ended.
                items:
                  description: Request is one that has ended. It has no header, query
                    or address.
                  properties:
                    appMicros:
                      format: int64
                      type: integer
                    ended:
                      format: date-time
                      type: string
                    heldMicros:
                      description: HeldMicros is the wait for a pod, or for room on
                        one. AppMicros is from then to the end of the pod's answer.
                      format: int64
                      type: integer
                    method:
                      type: string
                    path:
                      description: Path is cut at about 90 bytes, and at a semicolon.
                      type: string
                    pod:
                      type: string
                    reason:
                      description: Reason is the gateway's, if it answered itself
                        or the answer broke off.
                      type: string
                    revision:
                      type: string
                    status:
                      description: Status is that which a gRPC status counts as, or
                        499 if the client left first.
                      format: int32
                      type: integer
                  required:
                  - appMicros
                  - ended
                  - heldMicros
                  - method
                  - path
                  - status
                  type: object
                type: array
              silentGateways:
                description: SilentGateways counts those that did not answer, so their
                  requests are missing.
                format: int32
                type: integer
              skipped:
                description: Skipped counts the requests since the cursor that are
                  not in Requests, because later ones have pushed them out.
                format: int64
                type: integer
              summaries:
                description: Summaries has the Routes that had a request in the last
                  period, or hold one now, by name.
                items:
                  description: Summary is a Route's traffic in the last whole period
                    of 5 s.
                  properties:
                    errors:
                      format: int64
                      type: integer
                    held:
                      description: Held is how many requests wait now, for a first
                        pod or for room on one.
                      format: int64
                      type: integer
                    latencies:
                      description: Latencies is what a gateway gives in their place.
                      items:
                        format: int64
                        type: integer
                      type: array
                    medianMicros:
                      description: MedianMicros and P99Micros are of the requests'
                        whole time, and up to 19% too high.
                      format: int64
                      type: integer
                    p99Micros:
                      format: int64
                      type: integer
                    requests:
                      description: Requests counts those that ended, and Errors those
                        with a 5xx or a gRPC status that stands for one.
                      format: int64
                      type: integer
                    route:
                      type: string
                  required:
                  - errors
                  - held
                  - requests
                  - route
                  type: object
                type: array
            type: object
        type: object
    served: true
    storage: true
