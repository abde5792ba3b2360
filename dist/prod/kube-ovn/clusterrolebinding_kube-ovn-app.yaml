apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: kube-ovn-app
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:kube-ovn-app
subjects:
  - kind: ServiceAccount
    name: kube-ovn-app
    namespace: kube-system
