apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: kruise-webhook-rolebinding
  namespace: kruise-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: kruise-webhook-role
subjects:
  - kind: ServiceAccount
    name: kruise-manager
    namespace: kruise-system
