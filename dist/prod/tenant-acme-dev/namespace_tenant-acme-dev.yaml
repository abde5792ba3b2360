apiVersion: v1
kind: Namespace
metadata:
  name: tenant-acme-dev
  labels:
    tenant.cozystack.io/tenant-acme: ""
    tenant.cozystack.io/tenant-acme-dev: ""
  annotations:
    kustomize.toolkit.fluxcd.io/prune: disabled
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    argocd.argoproj.io/compare-options: IgnoreExtraneous
