# Deploy with: ko apply -f docs/samples/hello.yaml
apiVersion: serving.knative.dev/v1
kind: Service
metadata:
  name: hello
spec:
  template:
    metadata:
      annotations:
        # The shortest window, so that it goes to zero while you watch. The default is 60s.
        autoscaling.knative.dev/window: 6s
    spec:
      containers:
      - image: ko://ebbtide.dev/serving/test/images/hello
        env:
        - name: TARGET
          value: Ebbtide
