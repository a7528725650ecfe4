apiVersion: v1
kind: ServiceAccount
metadata:
  name: gateway
  namespace: knative-serving
  labels:
    app.kubernetes.io/name: ebbtide
    app.kubernetes.io/component: gateway
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: ebbtide-gateway
  labels:
    app.kubernetes.io/name: ebbtide
    app.kubernetes.io/component: gateway
rules:
  - apiGroups: [serving.knative.dev]
    resources: [routes, domainmappings]
    verbs: [list, watch]
  - apiGroups: [networking.internal.knative.dev]
    resources: [serverlessservices]
    verbs: [list, watch]
  - apiGroups: [routing.ebbtide.dev]
    resources: [resolvedroutes]
    verbs: [list, watch]
  - apiGroups: [""]
    resources: [pods]
    verbs: [list, watch]
  # The public keys of ServiceAccount tokens.
  - nonResourceURLs: [/.well-known/openid-configuration, /openid/v1/jwks]
    verbs: [get]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: ebbtide-gateway
  labels:
    app.kubernetes.io/name: ebbtide
    app.kubernetes.io/component: gateway
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: ebbtide-gateway
subjects:
  - kind: ServiceAccount
    name: gateway
    namespace: knative-serving
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: gateway
  namespace: knative-serving
  labels:
    app.kubernetes.io/name: ebbtide
    app.kubernetes.io/component: gateway
rules:
  - apiGroups: [""]
    resources: [secrets]
    verbs: [list, watch]
  - apiGroups: [""]
    resources: [configmaps]
    resourceNames: [config-gateway]
    verbs: [list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: gateway
  namespace: knative-serving
  labels:
    app.kubernetes.io/name: ebbtide
    app.kubernetes.io/component: gateway
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: gateway
subjects:
  - kind: ServiceAccount
    name: gateway
    namespace: knative-serving
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: gateway
  namespace: knative-serving
  labels:
    app.kubernetes.io/name: ebbtide
    app.kubernetes.io/component: gateway
spec:
  # No replicas: they are the autoscaler's, and each apply would set them back.
  strategy:
    rollingUpdate:
      maxSurge: 1
      maxUnavailable: 0
  selector:
    matchLabels:
      app: gateway
  template:
    metadata:
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "9090"
      labels:
        app: gateway
        app.kubernetes.io/name: ebbtide
        app.kubernetes.io/component: gateway
    spec:
      serviceAccountName: gateway
      priorityClassName: system-cluster-critical
      enableServiceLinks: false
      # Up to 60 s for load balancers, then max-revision-timeout-seconds for the last request.
      # Raise it together with that setting and with -shutdown-timeout.
      terminationGracePeriodSeconds: 690
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          matchLabelKeys: [pod-template-hash]
          labelSelector:
            matchLabels:
              app: gateway
        - topologyKey: topology.kubernetes.io/zone
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          matchLabelKeys: [pod-template-hash]
          labelSelector:
            matchLabels:
              app: gateway
      containers:
        - name: gateway
          image: ko://ebbtide.dev/serving/cmd/gateway
          env:
            - name: SYSTEM_NAMESPACE
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.namespace
          ports:
            - {name: http, containerPort: 8080}
            - {name: https, containerPort: 8443}
            - {name: internal, containerPort: 8081}
            - {name: health, containerPort: 8082}
            - {name: reports, containerPort: 8090}
            - {name: forward, containerPort: 8091}
            - {name: metrics, containerPort: 9090}
          # No limits: a throttled or killed gateway costs every service its requests.
          resources:
            requests:
              cpu: 200m
              memory: 128Mi
          readinessProbe:
            httpGet: {path: /readiness, port: health}
            periodSeconds: 1
            timeoutSeconds: 5
            failureThreshold: 3
          livenessProbe:
            httpGet: {path: /health, port: health}
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 6
          terminationMessagePolicy: FallbackToLogsOnError
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
---
apiVersion: v1
kind: Service
metadata:
  name: gateway
  namespace: knative-serving
  labels:
    app.kubernetes.io/name: ebbtide
    app.kubernetes.io/component: gateway
spec:
  type: LoadBalancer
  selector:
    app: gateway
  ports:
    - {name: http, port: 80, targetPort: http}
    - {name: https, port: 443, targetPort: https}
---
apiVersion: v1
kind: Service
metadata:
  name: gateway-internal
  namespace: knative-serving
  labels:
    app.kubernetes.io/name: ebbtide
    app.kubernetes.io/component: gateway
spec:
  selector:
    app: gateway
  ports:
    - {name: http, port: 80, targetPort: internal}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: gateway
  namespace: knative-serving
  labels:
    app.kubernetes.io/name: ebbtide
    app.kubernetes.io/component: gateway
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      app: gateway
---
# Without a metrics API this still keeps the minimum.
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: gateway
  namespace: knative-serving
  labels:
    app.kubernetes.io/name: ebbtide
    app.kubernetes.io/component: gateway
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: gateway}
  minReplicas: 2
  maxReplicas: 20
  metrics:
    # Of the pod's CPU request, so that raising the request gives fewer and larger gateways.
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: 100}
  behavior:
    # A gateway that leaves hands over its Revisions and its connections, so they leave one at a time.
    scaleDown:
      stabilizationWindowSeconds: 600
      policies:
        - {type: Pods, value: 1, periodSeconds: 120}
