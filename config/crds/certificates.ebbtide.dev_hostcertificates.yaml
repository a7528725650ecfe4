---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.21.0
  name: hostcertificates.certificates.ebbtide.dev
spec:
  group: certificates.ebbtide.dev
  names:
    kind: HostCertificate
    listKind: HostCertificateList
    plural: hostcertificates
    shortNames:
    - hcert
    singular: hostcertificate
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.host
      name: Host
      type: string
    - jsonPath: .status.conditions[?(@.type=='Ready')].status
      name: Ready
      type: string
    - jsonPath: .status.notAfter
      name: Expires
      type: string
    - jsonPath: .status.conditions[?(@.type=='UpToDate')].reason
      name: Reason
      type: string
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: |-
          HostCertificate says that a namespace needs a certificate for a host, and how far that has got. Its owners are the
          objects that use it. The certificate and its key are in a Secret of the gateways' namespace.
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
            description: HostCertificateSpec says what to get, and from where.
            properties:
              class:
                description: Class chooses the issuer.
                enum:
                - acme.ebbtide.dev
                - cert-manager.certificate.networking.knative.dev
                type: string
              host:
                description: Host is in lower case, and may be a wildcard.
                maxLength: 253
                pattern: ^(\*\.)?[a-z0-9][-.a-z0-9]*$
                type: string
                x-kubernetes-validations:
                - message: host cannot be changed
                  rule: self == oldSelf
            required:
            - class
            - host
            type: object
          status:
            description: HostCertificateStatus is the observed state of a HostCertificate.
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
              notAfter:
                format: date-time
                type: string
              notBefore:
                description: NotBefore and NotAfter bound the life of the latest certificate.
                format: date-time
                type: string
              observedGeneration:
                description: |-
                  ObservedGeneration is the 'Generation' of the Service that
                  was last processed by the controller.
                format: int64
                type: integer
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources:
      status: {}
