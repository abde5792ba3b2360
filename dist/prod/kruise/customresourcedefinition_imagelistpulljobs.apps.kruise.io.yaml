apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: imagelistpulljobs.apps.kruise.io
  annotations:
    kustomize.toolkit.fluxcd.io/prune: disabled
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    argocd.argoproj.io/compare-options: IgnoreExtraneous
spec:
  group: apps.kruise.io
  names:
    kind: ImageListPullJob
    listKind: ImageListPullJobList
    plural: imagelistpulljobs
    singular: imagelistpulljob
  scope: Namespaced
  versions:
    - name: v1alpha1
      additionalPrinterColumns:
        - name: TOTAL
          jsonPath: ".status.desired"
          type: integer
        - name: SUCCEEDED
          jsonPath: ".status.succeeded"
          type: integer
        - name: COMPLETED
          jsonPath: ".status.completed"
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
          description: A pull of several images onto the selected nodes.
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
                images:
                  type: array
                  items:
                    type: string
                completionPolicy:
                  type: object
                  properties:
                    activeDeadlineSeconds:
                      type: integer
                      format: int64
                    ttlSecondsAfterFinished:
                      type: integer
                      format: int32
                    type:
                      type: string
                imagePullPolicy:
                  type: string
                parallelism:
                  anyOf:
                    - type: integer
                    - type: string
                  x-kubernetes-int-or-string: true
                podSelector:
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
                pullPolicy:
                  type: object
                  properties:
                    backoffLimit:
                      type: integer
                      format: int32
                    timeoutSeconds:
                      type: integer
                      format: int32
                pullSecrets:
                  type: array
                  items:
                    type: string
                sandboxConfig:
                  type: object
                  properties:
                    annotations:
                      type: object
                      additionalProperties:
                        type: string
                    labels:
                      type: object
                      additionalProperties:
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
                    names:
                      type: array
                      items:
                        type: string
                  x-kubernetes-map-type: atomic
              required:
                - completionPolicy
                - images
            status:
              type: object
              properties:
                active:
                  type: integer
                  format: int32
                completionTime:
                  type: string
                  format: date-time
                desired:
                  type: integer
                  format: int32
                startTime:
                  type: string
                  format: date-time
                succeeded:
                  type: integer
                  format: int32
                completed:
                  type: integer
                  format: int32
                failedImageStatuses:
                  type: array
                  items:
                    type: object
                    properties:
                      imagePullJob:
                        type: string
                      message:
                        type: string
                      name:
                        type: string
              required:
                - desired
