apiVersion: v1
kind: ServiceAccount
metadata:
  name: etcd-operator-controller-manager
  namespace: etcd-operator-system
  labels:
    app.kubernetes.io/name: etcd-operator
    app.kubernetes.io/instance: etcd-operator
    app.kubernetes.io/version: v0.4.2
