apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: tenant-acme-dev-admin
  namespace: tenant-acme-dev
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: tenant-acme-dev-admin
subjects:
  - kind: ServiceAccount
    name: tenant-acme
    namespace: tenant-acme
  - kind: Group
    name: tenant-acme-admin
    apiGroup: rbac.authorization.k8s.io
  - kind: Group
    name: tenant-acme-super-admin
    apiGroup: rbac.authorization.k8s.io
  - kind: ServiceAccount
    name: tenant-acme-dev
    namespace: tenant-acme-dev
  - kind: Group
    name: tenant-acme-dev-admin
    apiGroup: rbac.authorization.k8s.io
  - kind: Group
    name: tenant-acme-dev-super-admin
    apiGroup: rbac.authorization.k8s.io
