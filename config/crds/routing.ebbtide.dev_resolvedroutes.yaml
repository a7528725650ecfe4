---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.21.0
  name: resolvedroutes.routing.ebbtide.dev
spec:
  group: routing.ebbtide.dev
  names:
    kind: ResolvedRoute
    listKind: ResolvedRouteList
    plural: resolvedroutes
    singular: resolvedroute
  scope: Namespaced
  versions:
  - name: v1alpha1
    schema:
      openAPIV3Schema:
        description: |-
          ResolvedRoute is an HTTPRoute of the same name, with its hosts granted and its references looked up.
          Gateways report its generation as the version that they serve.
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
            description: ResolvedRouteSpec says which requests belong to an HTTPRoute,
              and what becomes of them.
            properties:
              created:
                description: Created is when the HTTPRoute was. Of two matches that
                  are otherwise equal the older holds.
                format: date-time
                type: string
              hosts:
                items:
                  description: Host is a claim on a host name.
                  properties:
                    delegated:
                      description: Delegated means that a Gateway other than the shared
                        one gave the host, and no ClusterDomainClaim.
                      type: boolean
                    http:
                      description: HTTP and HTTPS are the listeners that the route
                        is attached to.
                      type: boolean
                    https:
                      type: boolean
                    name:
                      description: Name may start with "*." for any subdomain, or
                        be "*" for any host.
                      type: string
                    redirectToHTTPS:
                      description: RedirectToHTTPS answers plain HTTP on the public
                        listener with a redirect.
                      type: boolean
                    since:
                      description: Since is when the claim was made.
                      format: date-time
                      type: string
                  required:
                  - name
                  - since
                  type: object
                type: array
              rules:
                items:
                  description: Rule is one of an HTTPRoute's rules. With neither a
                    redirect nor a backend, its requests fail.
                  properties:
                    backends:
                      items:
                        description: Backend is one share of a rule's requests.
                        properties:
                          addresses:
                            description: Addresses are those of a plain core Service,
                              each with its port.
                            items:
                              type: string
                            type: array
                          h2c:
                            description: H2C means that they speak HTTP/2 with no
                              TLS.
                            type: boolean
                          host:
                            description: Host is the cluster-local host of a Route,
                              or of one of its tags.
                            type: string
                          invalid:
                            description: Invalid means that the reference leads nowhere,
                              or may not be followed. Its share of the requests fails.
                            type: boolean
                          request:
                            description: HeaderEdit changes headers, whose names are
                              in canonical form.
                            properties:
                              add:
                                items:
                                  description: Pair is a header, with its name in
                                    canonical form, or a query parameter.
                                  properties:
                                    name:
                                      type: string
                                    value:
                                      type: string
                                  required:
                                  - name
                                  - value
                                  type: object
                                type: array
                              remove:
                                items:
                                  type: string
                                type: array
                              set:
                                items:
                                  description: Pair is a header, with its name in
                                    canonical form, or a query parameter.
                                  properties:
                                    name:
                                      type: string
                                    value:
                                      type: string
                                  required:
                                  - name
                                  - value
                                  type: object
                                type: array
                            type: object
                          response:
                            description: HeaderEdit changes headers, whose names are
                              in canonical form.
                            properties:
                              add:
                                items:
                                  description: Pair is a header, with its name in
                                    canonical form, or a query parameter.
                                  properties:
                                    name:
                                      type: string
                                    value:
                                      type: string
                                  required:
                                  - name
                                  - value
                                  type: object
                                type: array
                              remove:
                                items:
                                  type: string
                                type: array
                              set:
                                items:
                                  description: Pair is a header, with its name in
                                    canonical form, or a query parameter.
                                  properties:
                                    name:
                                      type: string
                                    value:
                                      type: string
                                  required:
                                  - name
                                  - value
                                  type: object
                                type: array
                            type: object
                          weight:
                            format: int32
                            type: integer
                        required:
                        - weight
                        type: object
                      type: array
                    matches:
                      items:
                        description: Match is met by a request that meets all of its
                          parts.
                        properties:
                          exact:
                            description: Exact means that Path is the whole path,
                              and not its first segments.
                            type: boolean
                          headers:
                            items:
                              description: Pair is a header, with its name in canonical
                                form, or a query parameter.
                              properties:
                                name:
                                  type: string
                                value:
                                  type: string
                              required:
                              - name
                              - value
                              type: object
                            type: array
                          method:
                            type: string
                          path:
                            type: string
                          query:
                            items:
                              description: Pair is a header, with its name in canonical
                                form, or a query parameter.
                              properties:
                                name:
                                  type: string
                                value:
                                  type: string
                              required:
                              - name
                              - value
                              type: object
                            type: array
                        required:
                        - path
                        type: object
                      type: array
                    redirect:
                      description: Redirect sends the client to its own URL, with
                        the given parts replaced.
                      properties:
                        host:
                          type: string
                        path:
                          description: Path replaces the whole path, and Prefix the
                            part that was matched.
                          type: string
                        port:
                          format: int32
                          type: integer
                        prefix:
                          type: string
                        scheme:
                          type: string
                        status:
                          format: int32
                          type: integer
                      required:
                      - status
                      type: object
                    request:
                      description: HeaderEdit changes headers, whose names are in
                        canonical form.
                      properties:
                        add:
                          items:
                            description: Pair is a header, with its name in canonical
                              form, or a query parameter.
                            properties:
                              name:
                                type: string
                              value:
                                type: string
                            required:
                            - name
                            - value
                            type: object
                          type: array
                        remove:
                          items:
                            type: string
                          type: array
                        set:
                          items:
                            description: Pair is a header, with its name in canonical
                              form, or a query parameter.
                            properties:
                              name:
                                type: string
                              value:
                                type: string
                            required:
                            - name
                            - value
                            type: object
                          type: array
                      type: object
                    response:
                      description: HeaderEdit changes headers, whose names are in
                        canonical form.
                      properties:
                        add:
                          items:
                            description: Pair is a header, with its name in canonical
                              form, or a query parameter.
                            properties:
                              name:
                                type: string
                              value:
                                type: string
                            required:
                            - name
                            - value
                            type: object
                          type: array
                        remove:
                          items:
                            type: string
                          type: array
                        set:
                          items:
                            description: Pair is a header, with its name in canonical
                              form, or a query parameter.
                            properties:
                              name:
                                type: string
                              value:
                                type: string
                            required:
                            - name
                            - value
                            type: object
                          type: array
                      type: object
                    rewrite:
                      description: Rewrite replaces parts of a URL.
                      properties:
                        host:
                          type: string
                        path:
                          description: Path replaces the whole path, and Prefix the
                            part that was matched.
                          type: string
                        prefix:
                          type: string
                      type: object
                    timeout:
                      description: Timeout bounds a request. With 0, only a Revision's
                        own timeouts do.
                      type: string
                  required:
                  - matches
                  type: object
                type: array
            required:
            - created
            - hosts
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
