apiVersion: v1
kind: ServiceAccount
metadata: { name: shop }
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data, annotations: { helm.sh/hook: pre-install } }
spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 1Gi } } }
---
apiVersion: batch/v1
kind: Job
metadata: { name: migrate, annotations: { helm.sh/hook: pre-upgrade } }
spec:
  template:
    spec:
      restartPolicy: Never
      serviceAccountName: shop
      containers: [{ name: main, image: 'registry.example.org/shop:1' }]
---
apiVersion: batch/v1
kind: Job
metadata: { name: seed, annotations: { helm.sh/hook: post-install } }
spec:
  template:
    spec:
      restartPolicy: Never
      containers: [{ name: main, image: 'registry.example.org/shop:1' }]
---
apiVersion: apps/v1
kind: Deployment
metadata: { name: shop }
spec:
  selector: { matchLabels: { app: shop } }
  template:
    metadata: { labels: { app: shop } }
    spec:
      serviceAccountName: shop
      containers: [{ name: main, image: 'registry.example.org/shop:1' }]
