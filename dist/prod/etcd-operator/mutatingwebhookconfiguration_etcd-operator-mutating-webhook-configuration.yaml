apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: etcd-operator-mutating-webhook-configuration
  labels:
    app.kubernetes.io/name: etcd-operator
    app.kubernetes.io/instance: etcd-operator
    app.kubernetes.io/version: v0.4.2
  annotations:
    cert-manager.io/inject-ca-from: etcd-operator-system/etcd-operator-serving-cert
webhooks:
  - name: metcdcluster.kb.io
    admissionReviewVersions:
      - v1
    clientConfig:
      service:
        name: etcd-operator-webhook-service
        namespace: etcd-operator-system
        path: /mutate-etcd-aenix-io-v1alpha1-etcdcluster
    failurePolicy: Fail
    sideEffects: None
    rules:
      - apiGroups:
          - etcd.aenix.io
        apiVersions:
          - v1alpha1
        operations:
          - CREATE
          - UPDATE
        resources:
          - etcdclusters
