apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: imagepulljobs.apps.kruise.io
  annotations:
    kustomize.toolkit.fluxcd.io/prune: disabled
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    argocd.argoproj.io/compare-options: IgnoreExtraneous
spec:
  group: apps.kruise.io
  names:
    kind: ImagePullJob
    listKind: ImagePullJobList
    plural: imagepulljobs
    singular: imagepulljob
  scope: Namespaced
  versions:
    - name: v1alpha1
      additionalPrinterColumns:
        - name: TOTAL
          jsonPath: ".status.desired"
          type: integer
        - name: ACTIVE
          jsonPath: ".status.active"
          type: integer
        - name: SUCCEED
          jsonPath: ".status.succeeded"
          type: integer
        - name: FAILED
          jsonPath: ".status.failed"
          type: integer
        - name: AGE
          jsonPath: ".metadata.creationTimestamp"
          type: date
        - name: MESSAGE
          jsonPath: ".status.message"
          type: string
      subresources:
        status: {}
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          description: A pull of one image onto the selected nodes.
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
                image:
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
                - image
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
                failed:
                  type: integer
                  format: int32
                failedNodes:
                  type: array
                  items:
                    type: string
                message:
                  type: string
              required:
                - desired
