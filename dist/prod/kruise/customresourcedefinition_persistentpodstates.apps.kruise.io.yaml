apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: persistentpodstates.apps.kruise.io
  annotations:
    kustomize.toolkit.fluxcd.io/prune: disabled
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    argocd.argoproj.io/compare-options: IgnoreExtraneous
spec:
  group: apps.kruise.io
  names:
    kind: PersistentPodState
    listKind: PersistentPodStateList
    plural: persistentpodstates
    singular: persistentpodstate
  scope: Namespaced
  versions:
    - name: v1alpha1
      subresources:
        status: {}
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          description: "Where a workload's pods ran, so that their replacements return there."
          type: object
          properties:
            apiVersion:
              type: string
            kind:
              type: string
            metadata:
              type: object
            spec:
              type: object
              properties:
                persistentPodAnnotations:
                  type: array
                  items:
                    type: object
                    properties:
                      key:
                        type: string
                    required:
                      - key
                persistentPodStateRetentionPolicy:
                  type: string
                preferredPersistentTopology:
                  type: array
                  items:
                    type: object
                    properties:
                      preference:
                        type: object
                        properties:
                          nodeTopologyKeys:
                            type: array
                            items:
                              type: string
                        required:
                          - nodeTopologyKeys
                      weight:
                        type: integer
                        format: int32
                    required:
                      - preference
                      - weight
                requiredPersistentTopology:
                  type: object
                  properties:
                    nodeTopologyKeys:
                      type: array
                      items:
                        type: string
                  required:
                    - nodeTopologyKeys
                targetRef:
                  type: object
                  properties:
                    apiVersion:
                      type: string
                    kind:
                      type: string
                    name:
                      type: string
                  required:
                    - apiVersion
                    - kind
                    - name
              required:
                - targetRef
            status:
              type: object
              properties:
                observedGeneration:
                  type: integer
                  format: int64
                podStates:
                  type: object
                  additionalProperties:
                    type: object
                    properties:
                      annotations:
                        type: object
                        additionalProperties:
                          type: string
                      nodeName:
                        type: string
                      nodeTopologyLabels:
                        type: object
                        additionalProperties:
                          type: string
              required:
                - observedGeneration
