apiVersion: v1
kind: Service
metadata:
  name: etcd-operator-webhook-service
  namespace: etcd-operator-system
  labels:
    app.kubernetes.io/name: etcd-operator
    app.kubernetes.io/instance: etcd-operator
    app.kubernetes.io/version: v0.4.2
spec:
  type: ClusterIP
  selector:
    app.kubernetes.io/name: etcd-operator
    app.kubernetes.io/instance: etcd-operator
  ports:
    - port: 443
      protocol: TCP
      targetPort: 9443
