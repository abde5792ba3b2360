apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: tenant-acme-dev
  namespace: tenant-acme-dev
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: tenant-acme-dev
subjects:
  - kind: ServiceAccount
    name: tenant-acme
    namespace: tenant-acme
  - kind: ServiceAccount
    name: tenant-acme-dev
    namespace: tenant-acme-dev
