apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: daemonsets.apps.kruise.io
  annotations:
    kustomize.toolkit.fluxcd.io/prune: disabled
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    argocd.argoproj.io/compare-options: IgnoreExtraneous
spec:
  group: apps.kruise.io
  names:
    kind: DaemonSet
    listKind: DaemonSetList
    plural: daemonsets
    singular: daemonset
    shortNames:
      - daemon
      - ads
  scope: Namespaced
  versions:
    - name: v1alpha1
      additionalPrinterColumns:
        - name: DESIRED
          jsonPath: ".status.desiredNumberScheduled"
          type: integer
        - name: CURRENT
          jsonPath: ".status.currentNumberScheduled"
          type: integer
        - name: READY
          jsonPath: ".status.numberReady"
          type: integer
        - name: UP-TO-DATE
          jsonPath: ".status.updatedNumberScheduled"
          type: integer
        - name: AVAILABLE
          jsonPath: ".status.numberAvailable"
          type: integer
        - name: AGE
          jsonPath: ".metadata.creationTimestamp"
          type: date
        - name: CONTAINERS
          jsonPath: ".spec.template.spec.containers[*].name"
          type: string
          priority: 1
        - name: IMAGES
          jsonPath: ".spec.template.spec.containers[*].image"
          type: string
          priority: 1
      subresources:
        status: {}
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          description: A pod on every node, with rollouts that can be paused or limited to some nodes.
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
                revisionHistoryLimit:
                  type: integer
                  format: int32
                selector:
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
                    matchLabels:
                      type: object
                      additionalProperties:
                        type: string
                  x-kubernetes-map-type: atomic
                template:
                  x-kubernetes-preserve-unknown-fields: true
                burstReplicas:
                  anyOf:
                    - type: integer
                    - type: string
                  x-kubernetes-int-or-string: true
                lifecycle:
                  type: object
                  properties:
                    inPlaceUpdate:
                      type: object
                      properties:
                        finalizersHandler:
                          type: array
                          items:
                            type: string
                        labelsHandler:
                          type: object
                          additionalProperties:
                            type: string
                        markPodNotReady:
                          type: boolean
                    preDelete:
                      type: object
                      properties:
                        finalizersHandler:
                          type: array
                          items:
                            type: string
                        labelsHandler:
                          type: object
                          additionalProperties:
                            type: string
                        markPodNotReady:
                          type: boolean
                    preNormal:
                      type: object
                      properties:
                        finalizersHandler:
                          type: array
                          items:
                            type: string
                        labelsHandler:
                          type: object
                          additionalProperties:
                            type: string
                        markPodNotReady:
                          type: boolean
                minReadySeconds:
                  type: integer
                  format: int32
                updateStrategy:
                  type: object
                  properties:
                    rollingUpdate:
                      type: object
                      properties:
                        maxSurge:
                          anyOf:
                            - type: integer
                            - type: string
                          x-kubernetes-int-or-string: true
                        maxUnavailable:
                          anyOf:
                            - type: integer
                            - type: string
                          x-kubernetes-int-or-string: true
                        partition:
                          type: integer
                          format: int32
                        paused:
                          type: boolean
                        rollingUpdateType:
                          type: string
                        selector:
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
                            matchLabels:
                              type: object
                              additionalProperties:
                                type: string
                          x-kubernetes-map-type: atomic
                    type:
                      type: string
              required:
                - selector
                - template
            status:
              type: object
              properties:
                collisionCount:
                  type: integer
                  format: int32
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
                currentNumberScheduled:
                  type: integer
                  format: int32
                daemonSetHash:
                  type: string
                desiredNumberScheduled:
                  type: integer
                  format: int32
                numberAvailable:
                  type: integer
                  format: int32
                numberMisscheduled:
                  type: integer
                  format: int32
                numberReady:
                  type: integer
                  format: int32
                numberUnavailable:
                  type: integer
                  format: int32
                observedGeneration:
                  type: integer
                  format: int64
                updatedNumberScheduled:
                  type: integer
                  format: int32
              required:
                - currentNumberScheduled
                - daemonSetHash
                - desiredNumberScheduled
                - numberMisscheduled
                - numberReady
                - updatedNumberScheduled
