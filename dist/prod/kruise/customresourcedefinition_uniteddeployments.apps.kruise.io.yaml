apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: uniteddeployments.apps.kruise.io
  annotations:
    kustomize.toolkit.fluxcd.io/prune: disabled
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    argocd.argoproj.io/compare-options: IgnoreExtraneous
spec:
  group: apps.kruise.io
  names:
    kind: UnitedDeployment
    listKind: UnitedDeploymentList
    plural: uniteddeployments
    singular: uniteddeployment
    shortNames:
      - ud
  scope: Namespaced
  versions:
    - name: v1alpha1
      additionalPrinterColumns:
        - name: DESIRED
          jsonPath: ".spec.replicas"
          type: integer
        - name: CURRENT
          jsonPath: ".status.replicas"
          type: integer
        - name: UPDATED
          jsonPath: ".status.updatedReplicas"
          type: integer
        - name: READY
          jsonPath: ".status.readyReplicas"
          type: integer
        - name: AGE
          jsonPath: ".metadata.creationTimestamp"
          type: date
      subresources:
        scale:
          labelSelectorPath: ".status.labelSelector"
          specReplicasPath: ".spec.replicas"
          statusReplicasPath: ".status.replicas"
        status: {}
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          description: One workload for each group of nodes, with the replicas divided among them.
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
                replicas:
                  type: integer
                  format: int32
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
                  type: object
                  properties:
                    advancedStatefulSetTemplate:
                      type: object
                      properties:
                        metadata:
                          x-kubernetes-preserve-unknown-fields: true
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
                            podManagementPolicy:
                              type: string
                            replicas:
                              type: integer
                              format: int32
                            serviceName:
                              type: string
                            updateStrategy:
                              type: object
                              properties:
                                rollingUpdate:
                                  type: object
                                  properties:
                                    inPlaceUpdateStrategy:
                                      type: object
                                      properties:
                                        gracePeriodSeconds:
                                          type: integer
                                          format: int32
                                    maxUnavailable:
                                      anyOf:
                                        - type: integer
                                        - type: string
                                      x-kubernetes-int-or-string: true
                                    minReadySeconds:
                                      type: integer
                                      format: int32
                                    partition:
                                      type: integer
                                      format: int32
                                    paused:
                                      type: boolean
                                    podUpdatePolicy:
                                      type: string
                                    unorderedUpdate:
                                      type: object
                                      properties:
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
                                type:
                                  type: string
                            volumeClaimTemplates:
                              x-kubernetes-preserve-unknown-fields: true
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
                            ordinals:
                              type: object
                              properties:
                                start:
                                  type: integer
                                  format: int32
                            persistentVolumeClaimRetentionPolicy:
                              type: object
                              properties:
                                whenDeleted:
                                  type: string
                                whenScaled:
                                  type: string
                            reserveOrdinals:
                              type: array
                              items:
                                type: integer
                            scaleStrategy:
                              type: object
                              properties:
                                maxUnavailable:
                                  anyOf:
                                    - type: integer
                                    - type: string
                                  x-kubernetes-int-or-string: true
                          required:
                            - selector
                            - template
                      required:
                        - spec
                    cloneSetTemplate:
                      type: object
                      properties:
                        metadata:
                          x-kubernetes-preserve-unknown-fields: true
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
                            replicas:
                              type: integer
                              format: int32
                            scaleStrategy:
                              type: object
                              properties:
                                disablePVCReuse:
                                  type: boolean
                                maxUnavailable:
                                  anyOf:
                                    - type: integer
                                    - type: string
                                  x-kubernetes-int-or-string: true
                                podsToDelete:
                                  type: array
                                  items:
                                    type: string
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
                                inPlaceUpdateStrategy:
                                  type: object
                                  properties:
                                    gracePeriodSeconds:
                                      type: integer
                                      format: int32
                                maxSurge:
                                  anyOf:
                                    - type: integer
                                    - type: string
                                  x-kubernetes-int-or-string: true
                            volumeClaimTemplates:
                              x-kubernetes-preserve-unknown-fields: true
                          required:
                            - selector
                            - template
                      required:
                        - spec
                    deploymentTemplate:
                      type: object
                      properties:
                        metadata:
                          x-kubernetes-preserve-unknown-fields: true
                        spec:
                          x-kubernetes-preserve-unknown-fields: true
                      required:
                        - spec
                    statefulSetTemplate:
                      type: object
                      properties:
                        metadata:
                          x-kubernetes-preserve-unknown-fields: true
                        spec:
                          x-kubernetes-preserve-unknown-fields: true
                      required:
                        - spec
                topology:
                  type: object
                  properties:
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
                          minReplicas:
                            anyOf:
                              - type: integer
                              - type: string
                            x-kubernetes-int-or-string: true
                          name:
                            type: string
                          nodeSelectorTerm:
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
                          patch:
                            x-kubernetes-preserve-unknown-fields: true
                          replicas:
                            anyOf:
                              - type: integer
                              - type: string
                            x-kubernetes-int-or-string: true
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
                updateStrategy:
                  type: object
                  properties:
                    manualUpdate:
                      type: object
                      properties:
                        partitions:
                          type: object
                          additionalProperties:
                            type: integer
                            format: int32
                    type:
                      type: string
              required:
                - selector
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
                currentRevision:
                  type: string
                labelSelector:
                  type: string
                observedGeneration:
                  type: integer
                  format: int64
                readyReplicas:
                  type: integer
                  format: int32
                replicas:
                  type: integer
                  format: int32
                updatedReplicas:
                  type: integer
                  format: int32
                subsetReplicas:
                  type: object
                  additionalProperties:
                    type: integer
                    format: int32
                updateStatus:
                  type: object
                  properties:
                    currentPartitions:
                      type: object
                      additionalProperties:
                        type: integer
                        format: int32
                    updatedRevision:
                      type: string
                updatedReadyReplicas:
                  type: integer
                  format: int32
              required:
                - currentRevision
                - replicas
                - updatedReplicas
