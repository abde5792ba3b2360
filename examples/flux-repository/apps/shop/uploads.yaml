apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: shop-uploads
spec:
  storageClassName: fast
  accessModes: [ReadWriteMany]
  resources:
    requests:
      storage: 20Gi
