apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: kruise-daemon-secret-role
  namespace: kruise-daemon-config
rules:
  - apiGroups:
      - ""
    resources:
      - secrets
    verbs:
      - get
      - list
      - watch
