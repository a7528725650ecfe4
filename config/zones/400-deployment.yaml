apiVersion: apps/v1
kind: Deployment
metadata:
  name: zones
  namespace: ebbtide-zones
  labels:
    app.kubernetes.io/name: ebbtide-zones
spec:
  replicas: 2
  selector:
    matchLabels:
      app: zones
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  template:
    metadata:
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "9090"
      labels:
        app: zones
        app.kubernetes.io/name: ebbtide-zones
    spec:
      serviceAccountName: zones
      priorityClassName: system-cluster-critical
      enableServiceLinks: false
      terminationGracePeriodSeconds: 30
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          matchLabelKeys: [pod-template-hash]
          labelSelector: {matchLabels: {app: zones}}
        - maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: ScheduleAnyway
          matchLabelKeys: [pod-template-hash]
          labelSelector: {matchLabels: {app: zones}}
      containers:
        - name: zones
          image: ko://ebbtide.dev/serving/cmd/zones
          # To serve only some namespaces:
          # args: ["-namespaces=mimir,loki"]
          env:
            - name: SYSTEM_NAMESPACE
              valueFrom: {fieldRef: {apiVersion: v1, fieldPath: metadata.namespace}}
            - name: POD_NAME
              valueFrom: {fieldRef: {apiVersion: v1, fieldPath: metadata.name}}
            - {name: KUBERNETES_MIN_VERSION, value: 1.34.0}
            - {name: KUBE_API_QPS, value: "100"}
            - {name: KUBE_API_BURST, value: "200"}
            # The heap is small, so collecting more often costs little.
            - {name: GOGC, value: "50"}
          ports:
            - {name: https-webhook, containerPort: 10250}
            - {name: metrics, containerPort: 9090}
            - {name: probes, containerPort: 8080}
          # That port opens once the caches are filled.
          startupProbe:
            httpGet: {path: /health, port: probes}
            periodSeconds: 1
            failureThreshold: 300
          livenessProbe:
            httpGet: {path: /health, port: probes}
            timeoutSeconds: 5
            failureThreshold: 6
          # The webhook's own port, so that a pod is ready only with a certificate.
          readinessProbe:
            httpGet: {scheme: HTTPS, port: https-webhook}
            periodSeconds: 2
            timeoutSeconds: 5
          resources:
            requests: {cpu: 20m, memory: 64Mi}
            limits: {memory: 1Gi}
          terminationMessagePolicy: FallbackToLogsOnError
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
---
apiVersion: v1
kind: Service
metadata:
  name: zones
  namespace: ebbtide-zones
  labels:
    app.kubernetes.io/name: ebbtide-zones
spec:
  selector:
    app: zones
  ports:
    - {name: https-webhook, port: 443, targetPort: https-webhook}
    - {name: http-metrics, port: 9090, targetPort: metrics}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: zones
  namespace: ebbtide-zones
  labels:
    app.kubernetes.io/name: ebbtide-zones
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      app: zones
