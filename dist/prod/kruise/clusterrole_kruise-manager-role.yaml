apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: kruise-manager-role
rules:
  - apiGroups:
      - "*"
    resources:
      - "*"
    verbs:
      - list
  - apiGroups:
      - "*"
    resources:
      - "*/scale"
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - ""
    resources:
      - namespaces
      - nodes
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - ""
    resources:
      - configmaps
      - events
      - persistentvolumeclaims
      - pods
    verbs:
      - get
      - list
      - watch
      - create
      - update
      - patch
      - delete
  - apiGroups:
      - ""
    resources:
      - pods/ephemeralcontainers
      - pods/status
    verbs:
      - get
      - patch
      - update
  - apiGroups:
      - ""
    resources:
      - secrets
    verbs:
      - get
      - list
      - watch
      - create
      - update
      - delete
  - apiGroups:
      - admissionregistration.k8s.io
    resources:
      - mutatingwebhookconfigurations
      - validatingwebhookconfigurations
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - apiextensions.k8s.io
    resources:
      - customresourcedefinitions
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - apps
    resources:
      - controllerrevisions
      - deployments
      - statefulsets
    verbs:
      - get
      - list
      - watch
      - create
      - update
      - patch
      - delete
  - apiGroups:
      - apps
    resources:
      - deployments/status
      - statefulsets/status
    verbs:
      - get
      - patch
      - update
  - apiGroups:
      - apps
    resources:
      - replicasets
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - apps
    resources:
      - replicasets/status
    verbs:
      - get
  - apiGroups:
      - batch
    resources:
      - jobs
    verbs:
      - get
      - list
      - watch
      - create
      - update
      - patch
      - delete
  - apiGroups:
      - batch
    resources:
      - jobs/status
    verbs:
      - get
      - patch
      - update
  - apiGroups:
      - apps.kruise.io
    resources:
      - advancedcronjobs
      - broadcastjobs
      - clonesets
      - containerrecreaterequests
      - daemonsets
      - imagelistpulljobs
      - imagepulljobs
      - nodeimages
      - nodepodprobes
      - persistentpodstates
      - podprobemarkers
      - sidecarsets
      - statefulsets
      - uniteddeployments
    verbs:
      - get
      - list
      - watch
      - create
      - update
      - patch
      - delete
  - apiGroups:
      - apps.kruise.io
    resources:
      - resourcedistributions
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - apps.kruise.io
    resources:
      - workloadspreads
    verbs:
      - get
      - list
      - watch
      - patch
      - update
  - apiGroups:
      - apps.kruise.io
    resources:
      - advancedcronjobs/finalizers
      - broadcastjobs/finalizers
      - clonesets/finalizers
      - containerrecreaterequests/finalizers
      - daemonsets/finalizers
      - imagelistpulljobs/finalizers
      - imagepulljobs/finalizers
      - nodeimages/finalizers
      - nodepodprobes/finalizers
      - persistentpodstates/finalizers
      - podprobemarkers/finalizers
      - sidecarsets/finalizers
      - statefulsets/finalizers
      - uniteddeployments/finalizers
      - resourcedistributions/finalizers
      - workloadspreads/finalizers
    verbs:
      - update
  - apiGroups:
      - apps.kruise.io
    resources:
      - advancedcronjobs/status
      - broadcastjobs/status
      - clonesets/status
      - containerrecreaterequests/status
      - daemonsets/status
      - imagelistpulljobs/status
      - imagepulljobs/status
      - nodeimages/status
      - nodepodprobes/status
      - persistentpodstates/status
      - podprobemarkers/status
      - sidecarsets/status
      - statefulsets/status
      - uniteddeployments/status
      - resourcedistributions/status
      - workloadspreads/status
    verbs:
      - get
      - patch
      - update
  - apiGroups:
      - apps.kruise.io
    resources:
      - ephemeraljobs
    verbs:
      - get
      - list
      - watch
      - patch
      - update
      - delete
  - apiGroups:
      - apps.kruise.io
    resources:
      - ephemeraljobs/finalizers
      - ephemeraljobs/status
    verbs:
      - get
      - patch
      - update
  - apiGroups:
      - policy.kruise.io
    resources:
      - podunavailablebudgets
    verbs:
      - get
      - list
      - watch
      - create
      - update
      - patch
      - delete
  - apiGroups:
      - policy.kruise.io
    resources:
      - podunavailablebudgets/finalizers
    verbs:
      - update
  - apiGroups:
      - policy.kruise.io
    resources:
      - podunavailablebudgets/status
    verbs:
      - get
      - patch
      - update
