apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: etcd-operator-serving-cert
  namespace: etcd-operator-system
  labels:
    app.kubernetes.io/name: etcd-operator
    app.kubernetes.io/instance: etcd-operator
    app.kubernetes.io/version: v0.4.2
spec:
  dnsNames:
    - etcd-operator-webhook-service.etcd-operator-system.svc
    - etcd-operator-webhook-service.etcd-operator-system.svc.cluster.local
  issuerRef:
    kind: Issuer
    name: etcd-operator-selfsigned-issuer
  secretName: webhook-server-cert
