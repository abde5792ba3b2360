apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: workloadspreads.apps.kruise.io
  annotations:
    kustomize.toolkit.fluxcd.io/prune: disabled
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    argocd.argoproj.io/compare-options: IgnoreExtraneous
spec:
  group: apps.kruise.io
  names:
    kind: WorkloadSpread
    listKind: WorkloadSpreadList
    plural: workloadspreads
    singular: workloadspread
    shortNames:
      - ws
  scope: Namespaced
  versions:
    - name: v1alpha1
      additionalPrinterColumns:
        - name: WorkloadName
          jsonPath: ".spec.targetRef.name"
          type: string
        - name: WorkloadKind
          jsonPath: ".spec.targetRef.kind"
          type: string
        - name: Adaptive
          jsonPath: ".spec.scheduleStrategy.type[?(@ == \"Adaptive\")]"
          type: boolean
        - name: Age
          jsonPath: ".metadata.creationTimestamp"
          type: date
      subresources:
        status: {}
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          description: "A division of an existing workload's pods among groups of nodes."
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
                scheduleStrategy:
                  type: object
                  properties:
                    adaptive:
                      type: object
                      properties:
                        disableSimulationSchedule:
                          type: boolean
                        rescheduleCriticalSeconds:
                          type: integer
                          format: int32
                    type:
                      type: string
                      enum:
                        - Adaptive
                        - Fixed
                        - ""
                subsets:
                  type: array
                  items:
                    type: object
                    properties:
                      maxReplicas:
                        anyOf:
                          - type: integer
                          - type: string
                        x-kubernetes-int-or-string: true
                      name:
                        type: string
                      patch:
                        x-kubernetes-preserve-unknown-fields: true
                      preferredNodeSelectorTerms:
                        type: array
                        items:
                          type: object
                          properties:
                            preference:
                              type: object
                              properties:
                                matchExpressions:
                                  type: array
                                  items:
                                    type: object
                                    properties:
                                      key:
                                        type: string
                                      operator:
                                        type: string
                                      values:
                                        type: array
                                        items:
                                          type: string
                                    required:
                                      - key
                                      - operator
                                matchFields:
                                  type: array
                                  items:
                                    type: object
                                    properties:
                                      key:
                                        type: string
                                      operator:
                                        type: string
                                      values:
                                        type: array
                                        items:
                                          type: string
                                    required:
                                      - key
                                      - operator
                              x-kubernetes-map-type: atomic
                            weight:
                              type: integer
                              format: int32
                          required:
                            - preference
                            - weight
                      requiredNodeSelectorTerm:
                        type: object
                        properties:
                          matchExpressions:
                            type: array
                            items:
                              type: object
                              properties:
                                key:
                                  type: string
                                operator:
                                  type: string
                                values:
                                  type: array
                                  items:
                                    type: string
                              required:
                                - key
                                - operator
                          matchFields:
                            type: array
                            items:
                              type: object
                              properties:
                                key:
                                  type: string
                                operator:
                                  type: string
                                values:
                                  type: array
                                  items:
                                    type: string
                              required:
                                - key
                                - operator
                        x-kubernetes-map-type: atomic
                      tolerations:
                        type: array
                        items:
                          type: object
                          properties:
                            effect:
                              type: string
                            key:
                              type: string
                            operator:
                              type: string
                            tolerationSeconds:
                              type: integer
                              format: int64
                            value:
                              type: string
                    required:
                      - name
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
                - subsets
                - targetRef
            status:
              type: object
              properties:
                observedGeneration:
                  type: integer
                  format: int64
                subsetStatuses:
                  type: array
                  items:
                    type: object
                    properties:
                      conditions:
                        type: array
                        items:
                          type: object
                          properties:
                            lastTransitionTime:
                              type: string
                              format: date-time
                            message:
                              type: string
                            reason:
                              type: string
                            status:
                              type: string
                            type:
                              type: string
                          required:
                            - status
                            - type
                      creatingPods:
                        type: object
                        additionalProperties:
                          type: string
                          format: date-time
                      deletingPods:
                        type: object
                        additionalProperties:
                          type: string
                          format: date-time
                      missingReplicas:
                        type: integer
                        format: int32
                      name:
                        type: string
                      replicas:
                        type: integer
                        format: int32
                    required:
                      - missingReplicas
                      - name
                      - replicas
                versionedSubsetStatuses:
                  type: object
                  additionalProperties:
                    type: array
                    items:
                      type: object
                      properties:
                        conditions:
                          type: array
                          items:
                            type: object
                            properties:
                              lastTransitionTime:
                                type: string
                                format: date-time
                              message:
                                type: string
                              reason:
                                type: string
                              status:
                                type: string
                              type:
                                type: string
                            required:
                              - status
                              - type
                        creatingPods:
                          type: object
                          additionalProperties:
                            type: string
                            format: date-time
                        deletingPods:
                          type: object
                          additionalProperties:
                            type: string
                            format: date-time
                        missingReplicas:
                          type: integer
                          format: int32
                        name:
                          type: string
                        replicas:
                          type: integer
                          format: int32
                      required:
                        - missingReplicas
                        - name
                        - replicas
