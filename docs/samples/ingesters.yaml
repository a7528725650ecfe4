# Three zones of one rollout group. Deploy with: ko apply -f docs/samples/ingesters.yaml
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: ingester-a
  labels: {rollout-group: ingester}
spec:
  replicas: 2
  podManagementPolicy: Parallel
  updateStrategy: {type: OnDelete}
  selector:
    matchLabels: {name: ingester-a}
  template:
    metadata:
      labels: {name: ingester-a, rollout-group: ingester}
    spec:
      containers:
      - name: ingester
        image: ko://ebbtide.dev/serving/test/images/hello
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: ingester-b
  labels: {rollout-group: ingester}
spec:
  replicas: 2
  podManagementPolicy: Parallel
  updateStrategy: {type: OnDelete}
  selector:
    matchLabels: {name: ingester-b}
  template:
    metadata:
      labels: {name: ingester-b, rollout-group: ingester}
    spec:
      containers:
      - name: ingester
        image: ko://ebbtide.dev/serving/test/images/hello
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: ingester-c
  labels: {rollout-group: ingester}
spec:
  replicas: 2
  podManagementPolicy: Parallel
  updateStrategy: {type: OnDelete}
  selector:
    matchLabels: {name: ingester-c}
  template:
    metadata:
      labels: {name: ingester-c, rollout-group: ingester}
    spec:
      containers:
      - name: ingester
        image: ko://ebbtide.dev/serving/test/images/hello
