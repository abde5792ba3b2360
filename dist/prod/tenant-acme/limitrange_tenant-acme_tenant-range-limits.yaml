apiVersion: v1
kind: LimitRange
metadata:
  name: tenant-range-limits
  namespace: tenant-acme
spec:
  limits:
    - type: Container
      default:
        cpu: "250m"
        memory: "128Mi"
        ephemeral-storage: "2Gi"
      defaultRequest:
        cpu: "25m"
        memory: "128Mi"
        ephemeral-storage: "50Mi"
