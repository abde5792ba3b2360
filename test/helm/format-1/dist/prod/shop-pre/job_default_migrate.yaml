apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
  namespace: default
  labels:
    app.kubernetes.io/component: hook
  annotations:
    kustomize.toolkit.fluxcd.io/force: enabled
spec:
  template:
    spec:
      restartPolicy: Never
      serviceAccountName: shop
      containers:
        - name: main
          image: registry.example.org/shop:1
    metadata:
      annotations:
        checksum/release: a758a28e6b267343
