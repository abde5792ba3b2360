apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata:
  name: prod
  namespace: flux-system
spec:
  sourceRef:
    kind: GitRepository
    name: flux-system
  path: "./dist/prod/_flux"
  interval: "10m"
  retryInterval: "1m"
  timeout: "10m"
  prune: true
  deletionPolicy: Orphan
