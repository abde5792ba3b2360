# Kinds and fields that no component makes, for the mutation tests.
apiVersion: v1
kind: Namespace
metadata: { name: shop }
---
apiVersion: apps/v1
kind: StatefulSet
metadata: { name: db, namespace: shop }
spec:
  serviceName: db
  podManagementPolicy: Parallel
  selector:
    matchExpressions: [{ key: app, operator: In, values: [db] }]
  template:
    metadata: { labels: { app: db } }
    spec:
      hostAliases: [{ ip: 192.0.2.1, hostnames: [backup] }]
      securityContext: { fsGroup: 999, sysctls: [{ name: net.ipv4.tcp_syncookies, value: '1' }] }
      topologySpreadConstraints: [{ maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule }]
      containers:
        - name: db
          image: postgres:17
          envFrom: [{ secretRef: { name: db } }, { configMapRef: { name: db, optional: true } }]
          env: [{ name: MODE, valueFrom: { secretKeyRef: { name: db, key: mode } } }]
          readinessProbe: { grpc: { port: 9000 } }
          volumeMounts: [{ name: data, mountPath: /data }]
      volumes:
        - name: all
          projected:
            sources:
              - serviceAccountToken: { path: token }
              - secret: { name: db, items: [{ key: mode, path: mode, mode: 256 }] }
              - downwardAPI: { items: [{ path: name, fieldRef: { fieldPath: metadata.name } }] }
        - { name: share, nfs: { server: 192.0.2.2, path: /share } }
        - { name: files, persistentVolumeClaim: { claimName: files } }
  volumeClaimTemplates:
    - metadata: { name: data, labels: { app: db } }
      spec: { accessModes: [ReadWriteOnce], volumeMode: Filesystem, resources: { requests: { storage: 1Gi } } }
---
apiVersion: v1
kind: Secret
metadata: { name: db, namespace: shop }
data: { mode: cHJpbWFyeQ== }
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: files, namespace: shop }
spec: { accessModes: [ReadWriteMany], resources: { requests: { storage: 1Gi } } }
---
apiVersion: batch/v1
kind: CronJob
metadata: { name: report, namespace: shop }
spec:
  schedule: 0 3 * * *
  concurrencyPolicy: Forbid
  jobTemplate:
    metadata: { labels: { app: report } }
    spec:
      backoffLimit: 2
      template:
        spec:
          restartPolicy: Never
          containers: [{ name: report, image: 'busybox:1.37' }]
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: { name: db, namespace: shop }
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: StatefulSet, name: db }
  maxReplicas: 3
  metrics: [{ type: Resource, resource: { name: cpu, target: { type: Utilization, averageUtilization: 80 } } }]
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: { name: shop, namespace: shop }
spec:
  rules:
    - host: shop.example.org
      http:
        paths: [{ path: /, pathType: Prefix, backend: { service: { name: shop, port: { number: 80 } } } }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: { name: db, namespace: shop }
spec:
  podSelector: { matchLabels: { app: db } }
  policyTypes: [Ingress]
  ingress: [{ from: [{ ipBlock: { cidr: 192.0.2.0/24 } }], ports: [{ port: 5432, protocol: TCP }] }]
---
apiVersion: kubeovn.io/v1
kind: Subnet
metadata: { name: shop }
spec: { cidrBlock: 10.66.0.0/16, protocol: IPv4, namespaces: [shop], natOutgoing: true, mtu: 1400 }
---
apiVersion: kubeovn.io/v1
kind: Vlan
metadata: { name: shop }
spec: { id: 100, provider: uplink }
---
apiVersion: apps.kruise.io/v1alpha1
kind: ImagePullJob
metadata: { name: warm, namespace: shop }
spec: { image: 'postgres:17', parallelism: 2, completionPolicy: { type: Always }, selector: { names: [node-1] } }
