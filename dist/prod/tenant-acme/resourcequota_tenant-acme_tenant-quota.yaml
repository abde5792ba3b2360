apiVersion: v1
kind: ResourceQuota
metadata:
  name: tenant-quota
  namespace: tenant-acme
spec:
  hard:
    limits.cpu: "20"
    requests.cpu: "2"
    limits.memory: "64Gi"
    requests.memory: "68719476736"
