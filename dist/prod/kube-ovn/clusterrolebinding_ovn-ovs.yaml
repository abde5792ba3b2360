apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: ovn-ovs
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:ovn-ovs
subjects:
  - kind: ServiceAccount
    name: ovn-ovs
    namespace: kube-system
