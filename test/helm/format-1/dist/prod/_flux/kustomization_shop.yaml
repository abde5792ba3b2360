apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata:
  name: prod-shop
  namespace: flux-system
spec:
  sourceRef:
    kind: GitRepository
    name: flux-system
  path: "./dist/prod/shop"
  interval: "10m"
  retryInterval: "1m"
  timeout: "10m"
  prune: true
  wait: true
  healthCheckExprs:
    - apiVersion: apps/v1
      kind: Deployment
      current: |
        status.?observedGeneration.orValue(0) == metadata.generation && (
          spec.?updateStrategy.?type.orValue('') == 'OnDelete' ||
          status.?updatedReplicas.orValue(0) >= spec.replicas && status.?availableReplicas.orValue(0) >= spec.replicas && status.?replicas.orValue(0) <= spec.replicas ||
          status.?updatedReplicas.orValue(0) + 1 >= spec.replicas && status.?availableReplicas.orValue(0) + 1 >= spec.replicas && status.?updatedReplicas.orValue(0) + status.?availableReplicas.orValue(0) > status.?replicas.orValue(0)
        )
  dependsOn:
    - name: prod-shop-pre
    - name: prod-shop-setup
