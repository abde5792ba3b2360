apiVersion: v1
kind: Service
metadata:
  name: ovn-nb
  namespace: kube-system
spec:
  type: ClusterIP
  sessionAffinity: None
  selector:
    app: ovn-central
    ovn-nb-leader: "true"
  ports:
    - name: ovn-nb
      protocol: TCP
      port: 6641
      targetPort: 6641
