apiVersion: v1
kind: Service
metadata:
  name: ovn-sb
  namespace: kube-system
spec:
  type: ClusterIP
  sessionAffinity: None
  selector:
    app: ovn-central
    ovn-sb-leader: "true"
  ports:
    - name: ovn-sb
      protocol: TCP
      port: 6642
      targetPort: 6642
