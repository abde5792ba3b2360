apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: etcd-operator-leader-election-rolebinding
  namespace: etcd-operator-system
  labels:
    app.kubernetes.io/name: etcd-operator
    app.kubernetes.io/instance: etcd-operator
    app.kubernetes.io/version: v0.4.2
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: etcd-operator-leader-election-role
subjects:
  - kind: ServiceAccount
    name: etcd-operator-controller-manager
    namespace: etcd-operator-system
