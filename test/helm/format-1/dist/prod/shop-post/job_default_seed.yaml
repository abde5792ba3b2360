apiVersion: batch/v1
kind: Job
metadata:
  name: seed
  namespace: default
  labels:
    app.kubernetes.io/component: hook
  annotations:
    kustomize.toolkit.fluxcd.io/force: enabled
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: registry.example.org/shop:1
