apiVersion: v1
kind: Service
metadata:
  name: kube-ovn-monitor
  namespace: kube-system
  labels:
    app: kube-ovn-monitor
spec:
  type: ClusterIP
  sessionAffinity: None
  selector:
    app: kube-ovn-monitor
  ports:
    - name: metrics
      port: 10661
