apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: kruise-certs-role
rules:
  - apiGroups:
      - admissionregistration.k8s.io
    resources:
      - mutatingwebhookconfigurations
    verbs:
      - patch
      - update
    resourceNames:
      - kruise-mutating-webhook-configuration
  - apiGroups:
      - admissionregistration.k8s.io
    resources:
      - validatingwebhookconfigurations
    verbs:
      - patch
      - update
    resourceNames:
      - kruise-validating-webhook-configuration
  - apiGroups:
      - apiextensions.k8s.io
    resources:
      - customresourcedefinitions
    verbs:
      - update
      - watch
    resourceNames:
      - statefulsets.apps.kruise.io
