apiVersion: cert-manager.io/v1
kind: Issuer
metadata:
  name: etcd-operator-selfsigned-issuer
  namespace: etcd-operator-system
  labels:
    app.kubernetes.io/name: etcd-operator
    app.kubernetes.io/instance: etcd-operator
    app.kubernetes.io/version: v0.4.2
spec:
  selfSigned: {}
