apiVersion: apps/v1
kind: Deployment
metadata:
  name: controller
  namespace: knative-serving
  labels:
    app.kubernetes.io/name: ebbtide
    app.kubernetes.io/component: controller
spec:
  replicas: 2
  # "kubectl rollout status" then returns only once the webhooks can be reached and the placeholder ConfigMaps exist.
  minReadySeconds: 3
  strategy:
    rollingUpdate:
      maxSurge: 1
      maxUnavailable: 0
  selector:
    matchLabels:
      app: controller
  template:
    metadata:
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "9090"
      labels:
        app: controller
        app.kubernetes.io/name: ebbtide
        app.kubernetes.io/component: controller
    spec:
      serviceAccountName: controller
      priorityClassName: system-cluster-critical
      enableServiceLinks: false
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
              app: controller
        - topologyKey: topology.kubernetes.io/zone
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          matchLabelKeys: [pod-template-hash]
          labelSelector:
            matchLabels:
              app: controller
      containers:
        - name: controller
          image: ko://ebbtide.dev/serving/cmd/controller
          env:
            # Its heap is mostly caches. Go's default would let garbage double it.
            - name: GOGC
              value: "30"
            - name: SYSTEM_NAMESPACE
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.namespace
            - name: POD_NAME
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.name
            - {name: KUBERNETES_MIN_VERSION, value: v1.34.0-0}
            - {name: KUBE_API_QPS, value: "300"}
            - {name: KUBE_API_BURST, value: "600"}
          ports:
            - {name: health, containerPort: 8080}
            - {name: webhook, containerPort: 10250}
            - {name: metrics, containerPort: 9090}
          resources:
            requests:
              cpu: 100m
              memory: 128Mi
          # The probes' port opens once the caches have synced, which takes a while in a large cluster.
          startupProbe:
            httpGet: {path: /health, port: health}
            periodSeconds: 1
            failureThreshold: 300
          readinessProbe:
            httpGet: {path: /readiness, port: health}
            periodSeconds: 2
            timeoutSeconds: 5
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
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: controller
  namespace: knative-serving
  labels:
    app.kubernetes.io/name: ebbtide
    app.kubernetes.io/component: controller
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      app: controller
