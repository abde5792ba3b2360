apiVersion: autoscaling.k8s.io/v1
kind: VerticalPodAutoscaler
metadata:
  name: etcd-operator-controller-manager
  namespace: etcd-operator-system
  labels:
    app.kubernetes.io/name: etcd-operator
    app.kubernetes.io/instance: etcd-operator
    app.kubernetes.io/version: v0.4.2
spec:
  targetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: etcd-operator-controller-manager
  updatePolicy:
    updateMode: Auto
  resourcePolicy:
    containerPolicies:
      - containerName: etcd-operator
        minAllowed:
          cpu: "100m"
          memory: "128Mi"
        maxAllowed:
          cpu: "1000m"
          memory: "1Gi"
        controlledResources:
          - cpu
          - memory
      - containerName: kube-rbac-proxy
        minAllowed:
          cpu: "50m"
          memory: "64Mi"
        maxAllowed:
          cpu: "500m"
          memory: "256Mi"
        controlledResources:
          - cpu
          - memory
