---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.21.0
  name: orderledgers.certificates.ebbtide.dev
spec:
  group: certificates.ebbtide.dev
  names:
    kind: OrderLedger
    listKind: OrderLedgerList
    plural: orderledgers
    singular: orderledger
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .authority
      name: Authority
      type: string
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: |-
          OrderLedger records what has lately been ordered from one certificate authority. An order is entered before it is
          placed, so neither a restart nor deleting and creating a Service again gets past a back-off or a quota.
        properties:
          apiVersion:
            description: |-
              APIVersion defines the versioned schema of this representation of an object.
              Servers should convert recognized schemas to the latest internal value, and
              may reject unrecognized values.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#resources
            type: string
          authority:
            description: Authority is the URL of an ACME directory.
            type: string
          hosts:
            items:
              description: HostOrders is what one namespace has ordered for one host.
              properties:
                attempts:
                  description: Attempts counts the orders in a row that had the same
                    Replaces. The back-off grows with it.
                  format: int32
                  type: integer
                failure:
                  description: Failure is the authority's word on the latest order,
                    if that failed.
                  type: string
                firstOrdered:
                  description: FirstOrdered is when the host was ordered while it
                    had no certificate. It counts against its domain for a week.
                  format: date-time
                  type: string
                host:
                  type: string
                namespace:
                  type: string
                ordered:
                  description: Ordered holds the times of the orders of the last three
                    hours, and always that of the latest.
                  items:
                    format: date-time
                    type: string
                  minItems: 1
                  type: array
                replaces:
                  description: Replaces is the serial number of the certificate that
                    the latest order was to replace.
                  type: string
                retryAfter:
                  description: RetryAfter is the time before which the authority asked
                    for no other order.
                  format: date-time
                  type: string
              required:
              - attempts
              - host
              - namespace
              - ordered
              type: object
            type: array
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
        required:
        - authority
        type: object
    served: true
    storage: true
    subresources: {}
