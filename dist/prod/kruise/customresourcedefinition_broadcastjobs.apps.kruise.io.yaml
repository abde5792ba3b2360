apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: broadcastjobs.apps.kruise.io
  annotations:
    kustomize.toolkit.fluxcd.io/prune: disabled
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    argocd.argoproj.io/compare-options: IgnoreExtraneous
spec:
  group: apps.kruise.io
  names:
    kind: BroadcastJob
    listKind: BroadcastJobList
    plural: broadcastjobs
    singular: broadcastjob
    shortNames:
      - bcj
  scope: Namespaced
  versions:
    - name: v1alpha1
      additionalPrinterColumns:
        - name: Desired
          jsonPath: ".status.desired"
          type: integer
        - name: Active
          jsonPath: ".status.active"
          type: integer
        - name: Succeeded
          jsonPath: ".status.succeeded"
          type: integer
        - name: Failed
          jsonPath: ".status.failed"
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
          description: A pod that runs to completion once on every node.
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
                failurePolicy:
                  type: object
                  properties:
                    restartLimit:
                      type: integer
                      format: int32
                    type:
                      type: string
                parallelism:
                  anyOf:
                    - type: integer
                    - type: string
                  x-kubernetes-int-or-string: true
                paused:
                  type: boolean
                template:
                  x-kubernetes-preserve-unknown-fields: true
              required:
                - template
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
                      lastProbeTime:
                        type: string
                        format: date-time
                    required:
                      - status
                      - type
                failed:
                  type: integer
                  format: int32
                phase:
                  type: string
