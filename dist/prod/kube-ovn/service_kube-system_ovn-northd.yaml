apiVersion: v1
kind: Service
metadata:
  name: ovn-northd
  namespace: kube-system
spec:
  type: ClusterIP
  sessionAffinity: None
  selector:
    app: ovn-central
    ovn-northd-leader: "true"
  ports:
    - name: ovn-northd
      protocol: TCP
      port: 6643
      targetPort: 6643
