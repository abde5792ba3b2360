apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: kruise-certs-rolebinding
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: kruise-certs-role
subjects:
  - kind: ServiceAccount
    name: kruise-manager
    namespace: kruise-system
