apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: kruise-webhook-role
  namespace: kruise-system
rules:
  - apiGroups:
      - ""
    resources:
      - secrets
    verbs:
      - get
      - list
      - watch
      - create
      - update
      - patch
      - delete
