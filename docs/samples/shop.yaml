# Three Services behind one host. See docs/paths.md.
apiVersion: serving.knative.dev/v1
kind: Service
metadata:
  name: storefront
  labels:
    networking.knative.dev/visibility: cluster-local
spec:
  template:
    spec:
      containers:
        - image: ko://ebbtide.dev/serving/test/images/hello
---
apiVersion: serving.knative.dev/v1
kind: Service
metadata:
  name: api
  labels:
    networking.knative.dev/visibility: cluster-local
  annotations:
    ebbtide.dev/rate-limit: 100/s
spec:
  template:
    spec:
      containers:
        - image: ko://ebbtide.dev/serving/test/images/hello
---
apiVersion: serving.knative.dev/v1
kind: Service
metadata:
  name: images
  labels:
    networking.knative.dev/visibility: cluster-local
spec:
  template:
    spec:
      containers:
        - image: ko://ebbtide.dev/serving/test/images/hello
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: shop
  annotations:
    networking.knative.dev/http-protocol: redirected
spec:
  parentRefs: [{name: ebbtide, namespace: knative-serving}]
  hostnames: [shop.example.com]
  rules:
    - matches: [{path: {type: PathPrefix, value: /api}}]
      backendRefs: [{group: serving.knative.dev, kind: Service, name: api, port: 80}]
    - matches: [{path: {type: PathPrefix, value: /static/images}}]
      filters:
        - type: URLRewrite
          urlRewrite: {path: {type: ReplacePrefixMatch, replacePrefixMatch: /}}
      backendRefs: [{group: serving.knative.dev, kind: Service, name: images, port: 80}]
    - backendRefs: [{group: serving.knative.dev, kind: Service, name: storefront, port: 80}]
