apiVersion: v1
kind: Secret
metadata:
  name: kruise-webhook-certs
  namespace: kruise-system
  annotations:
    kustomize.toolkit.fluxcd.io/ssa: Merge
