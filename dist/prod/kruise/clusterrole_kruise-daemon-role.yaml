apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: kruise-daemon-role
rules:
  - apiGroups:
      - ""
    resources:
      - events
    verbs:
      - create
      - update
      - patch
  - apiGroups:
      - ""
    resources:
      - pods
    verbs:
      - get
      - list
      - watch
      - patch
      - update
  - apiGroups:
      - ""
    resources:
      - pods/status
    verbs:
      - get
      - patch
      - update
  - apiGroups:
      - apps.kruise.io
    resources:
      - nodeimages
    verbs:
      - get
      - list
      - watch
      - patch
      - update
  - apiGroups:
      - apps.kruise.io
    resources:
      - containerrecreaterequests
      - nodepodprobes
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - apps.kruise.io
    resources:
      - containerrecreaterequests/status
      - nodeimages/status
      - nodepodprobes/status
    verbs:
      - get
      - patch
      - update
