apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: sidecarsets.apps.kruise.io
  annotations:
    kustomize.toolkit.fluxcd.io/prune: disabled
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    argocd.argoproj.io/compare-options: IgnoreExtraneous
spec:
  group: apps.kruise.io
  names:
    kind: SidecarSet
    listKind: SidecarSetList
    plural: sidecarsets
    singular: sidecarset
  scope: Cluster
  versions:
    - name: v1alpha1
      additionalPrinterColumns:
        - name: MATCHED
          jsonPath: ".status.matchedPods"
          type: integer
        - name: UPDATED
          jsonPath: ".status.updatedPods"
          type: integer
        - name: READY
          jsonPath: ".status.readyPods"
          type: integer
        - name: AGE
          jsonPath: ".metadata.creationTimestamp"
          type: date
      subresources:
        status: {}
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          description: Containers that are injected into the selected pods and updated apart from them.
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
                containers:
                  type: array
                  items:
                    type: object
                    properties:
                      podInjectPolicy:
                        type: string
                      shareVolumePolicy:
                        type: object
                        properties:
                          type:
                            type: string
                      transferEnv:
                        type: array
                        items:
                          type: object
                          properties:
                            envName:
                              type: string
                            envNames:
                              type: array
                              items:
                                type: string
                            sourceContainerName:
                              type: string
                            sourceContainerNameFrom:
                              type: object
                              properties:
                                fieldRef:
                                  type: object
                                  properties:
                                    apiVersion:
                                      type: string
                                    fieldPath:
                                      type: string
                                  required:
                                    - fieldPath
                                  x-kubernetes-map-type: atomic
                      upgradeStrategy:
                        type: object
                        properties:
                          hotUpgradeEmptyImage:
                            type: string
                          upgradeType:
                            type: string
                    x-kubernetes-preserve-unknown-fields: true
                imagePullSecrets:
                  type: array
                  items:
                    type: object
                    properties:
                      name:
                        type: string
                    x-kubernetes-map-type: atomic
                initContainers:
                  type: array
                  items:
                    type: object
                    properties:
                      podInjectPolicy:
                        type: string
                      shareVolumePolicy:
                        type: object
                        properties:
                          type:
                            type: string
                      transferEnv:
                        type: array
                        items:
                          type: object
                          properties:
                            envName:
                              type: string
                            envNames:
                              type: array
                              items:
                                type: string
                            sourceContainerName:
                              type: string
                            sourceContainerNameFrom:
                              type: object
                              properties:
                                fieldRef:
                                  type: object
                                  properties:
                                    apiVersion:
                                      type: string
                                    fieldPath:
                                      type: string
                                  required:
                                    - fieldPath
                                  x-kubernetes-map-type: atomic
                      upgradeStrategy:
                        type: object
                        properties:
                          hotUpgradeEmptyImage:
                            type: string
                          upgradeType:
                            type: string
                    x-kubernetes-preserve-unknown-fields: true
                injectionStrategy:
                  type: object
                  properties:
                    paused:
                      type: boolean
                    revision:
                      type: object
                      properties:
                        customVersion:
                          type: string
                        policy:
                          type: string
                        revisionName:
                          type: string
                namespace:
                  type: string
                namespaceSelector:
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
                patchPodMetadata:
                  type: array
                  items:
                    type: object
                    properties:
                      annotations:
                        type: object
                        additionalProperties:
                          type: string
                      patchPolicy:
                        type: string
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
                updateStrategy:
                  type: object
                  properties:
                    maxUnavailable:
                      anyOf:
                        - type: integer
                        - type: string
                      x-kubernetes-int-or-string: true
                    partition:
                      anyOf:
                        - type: integer
                        - type: string
                      x-kubernetes-int-or-string: true
                    paused:
                      type: boolean
                    priorityStrategy:
                      type: object
                      properties:
                        orderPriority:
                          type: array
                          items:
                            type: object
                            properties:
                              orderedKey:
                                type: string
                            required:
                              - orderedKey
                        weightPriority:
                          type: array
                          items:
                            type: object
                            properties:
                              matchSelector:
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
                              weight:
                                type: integer
                                format: int32
                            required:
                              - matchSelector
                              - weight
                    scatterStrategy:
                      type: array
                      items:
                        type: object
                        properties:
                          key:
                            type: string
                          value:
                            type: string
                        required:
                          - key
                          - value
                    type:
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
                volumes:
                  x-kubernetes-preserve-unknown-fields: true
            status:
              type: object
              properties:
                collisionCount:
                  type: integer
                  format: int32
                latestRevision:
                  type: string
                matchedPods:
                  type: integer
                  format: int32
                observedGeneration:
                  type: integer
                  format: int64
                readyPods:
                  type: integer
                  format: int32
                updatedPods:
                  type: integer
                  format: int32
                updatedReadyPods:
                  type: integer
                  format: int32
              required:
                - matchedPods
                - readyPods
                - updatedPods
