apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: etcd-operator-metrics-reader
  labels:
    app.kubernetes.io/name: etcd-operator
    app.kubernetes.io/instance: etcd-operator
    app.kubernetes.io/version: v0.4.2
rules:
  - nonResourceURLs:
      - /metrics
    verbs:
      - get
