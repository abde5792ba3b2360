apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: system:ovn-ovs
  annotations:
    rbac.authorization.k8s.io/system-only: "true"
rules:
  - apiGroups:
      - ""
    resources:
      - pods
    verbs:
      - get
      - patch
  - apiGroups:
      - ""
    resources:
      - services
    verbs:
      - get
  - apiGroups:
      - discovery.k8s.io
    resources:
      - endpointslices
    verbs:
      - list
  - apiGroups:
      - apps
    resources:
      - controllerrevisions
    verbs:
      - get
      - list
