apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: advancedcronjobs.apps.kruise.io
  annotations:
    kustomize.toolkit.fluxcd.io/prune: disabled
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    argocd.argoproj.io/compare-options: IgnoreExtraneous
spec:
  group: apps.kruise.io
  names:
    kind: AdvancedCronJob
    listKind: AdvancedCronJobList
    plural: advancedcronjobs
    singular: advancedcronjob
    shortNames:
      - acj
  scope: Namespaced
  versions:
    - name: v1alpha1
      additionalPrinterColumns:
        - name: Schedule
          jsonPath: ".spec.schedule"
          type: string
        - name: Type
          jsonPath: ".status.type"
          type: string
        - name: LastScheduleTime
          jsonPath: ".status.lastScheduleTime"
          type: date
        - name: AGE
          jsonPath: ".metadata.creationTimestamp"
          type: date
      subresources:
        status: {}
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          description: A schedule on which a Job or a BroadcastJob is created.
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
                concurrencyPolicy:
                  type: string
                  enum:
                    - Allow
                    - Forbid
                    - Replace
                failedJobsHistoryLimit:
                  type: integer
                  format: int32
                paused:
                  type: boolean
                schedule:
                  type: string
                  minLength: 0
                startingDeadlineSeconds:
                  type: integer
                  format: int64
                successfulJobsHistoryLimit:
                  type: integer
                  format: int32
                template:
                  type: object
                  properties:
                    broadcastJobTemplate:
                      type: object
                      properties:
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
                    jobTemplate:
                      x-kubernetes-preserve-unknown-fields: true
                timeZone:
                  type: string
              required:
                - schedule
                - template
            status:
              type: object
              properties:
                active:
                  type: array
                  items:
                    type: object
                    properties:
                      apiVersion:
                        type: string
                      fieldPath:
                        type: string
                      kind:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                      resourceVersion:
                        type: string
                      uid:
                        type: string
                    x-kubernetes-map-type: atomic
                lastScheduleTime:
                  type: string
                  format: date-time
                type:
                  type: string
