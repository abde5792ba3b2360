apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: kube-ovn-cni-secret-reader
  namespace: kube-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: secret-reader-ovn-ipsec
subjects:
  - kind: ServiceAccount
    name: kube-ovn-cni
    namespace: kube-system
