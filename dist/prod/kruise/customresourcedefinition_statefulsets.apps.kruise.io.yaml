apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: statefulsets.apps.kruise.io
  annotations:
    kustomize.toolkit.fluxcd.io/prune: disabled
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    argocd.argoproj.io/compare-options: IgnoreExtraneous
spec:
  group: apps.kruise.io
  names:
    kind: StatefulSet
    listKind: StatefulSetList
    plural: statefulsets
    singular: statefulset
    shortNames:
      - sts
      - asts
  scope: Namespaced
  conversion:
    strategy: Webhook
    webhook:
      clientConfig:
        service:
          name: kruise-webhook-service
          namespace: kruise-system
          path: /convert
      conversionReviewVersions:
        - v1
        - v1beta1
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
        - name: CONTAINERS
          jsonPath: ".spec.template.spec.containers[*].name"
          type: string
          priority: 1
        - name: IMAGES
          jsonPath: ".spec.template.spec.containers[*].image"
          type: string
          priority: 1
      subresources:
        scale:
          labelSelectorPath: ".status.labelSelector"
          specReplicasPath: ".spec.replicas"
          statusReplicasPath: ".status.replicas"
        status: {}
      served: true
      storage: false
      schema:
        openAPIV3Schema:
          description: Pods with stable identities that can be updated in place and several at a time.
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
                availableReplicas:
                  type: integer
                  format: int32
                currentReplicas:
                  type: integer
                  format: int32
                updateRevision:
                  type: string
              required:
                - availableReplicas
                - currentReplicas
                - readyReplicas
                - replicas
                - updatedReplicas
    - name: v1beta1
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
        - name: CONTAINERS
          jsonPath: ".spec.template.spec.containers[*].name"
          type: string
          priority: 1
        - name: IMAGES
          jsonPath: ".spec.template.spec.containers[*].image"
          type: string
          priority: 1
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
          description: Pods with stable identities that can be updated in place and several at a time.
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
                availableReplicas:
                  type: integer
                  format: int32
                currentReplicas:
                  type: integer
                  format: int32
                updateRevision:
                  type: string
                updatedAvailableReplicas:
                  type: integer
                  format: int32
                updatedReadyReplicas:
                  type: integer
                  format: int32
              required:
                - availableReplicas
                - currentReplicas
                - readyReplicas
                - replicas
                - updatedReplicas
