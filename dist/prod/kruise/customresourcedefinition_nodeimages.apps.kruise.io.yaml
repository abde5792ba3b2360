apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: nodeimages.apps.kruise.io
  annotations:
    kustomize.toolkit.fluxcd.io/prune: disabled
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    argocd.argoproj.io/compare-options: IgnoreExtraneous
spec:
  group: apps.kruise.io
  names:
    kind: NodeImage
    listKind: NodeImageList
    plural: nodeimages
    singular: nodeimage
  scope: Cluster
  versions:
    - name: v1alpha1
      additionalPrinterColumns:
        - name: DESIRED
          jsonPath: ".status.desired"
          type: integer
        - name: PULLING
          jsonPath: ".status.pulling"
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
      subresources:
        status: {}
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          description: The images that the daemon of one node is to pull, and how far it has come.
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
                  type: object
                  additionalProperties:
                    type: object
                    properties:
                      pullSecrets:
                        type: array
                        items:
                          type: object
                          properties:
                            name:
                              type: string
                            namespace:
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
                      tags:
                        type: array
                        items:
                          type: object
                          properties:
                            createdAt:
                              type: string
                              format: date-time
                            imagePullPolicy:
                              type: string
                            ownerReferences:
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
                            pullPolicy:
                              type: object
                              properties:
                                backoffLimit:
                                  type: integer
                                  format: int32
                                timeoutSeconds:
                                  type: integer
                                  format: int32
                                activeDeadlineSeconds:
                                  type: integer
                                  format: int64
                                ttlSecondsAfterFinished:
                                  type: integer
                                  format: int32
                            tag:
                              type: string
                            version:
                              type: integer
                              format: int64
                          required:
                            - tag
                    required:
                      - tags
            status:
              type: object
              properties:
                desired:
                  type: integer
                  format: int32
                failed:
                  type: integer
                  format: int32
                firstSyncStatus:
                  type: object
                  properties:
                    message:
                      type: string
                    status:
                      type: string
                    syncAt:
                      type: string
                      format: date-time
                imageStatuses:
                  type: object
                  additionalProperties:
                    type: object
                    properties:
                      tags:
                        type: array
                        items:
                          type: object
                          properties:
                            completionTime:
                              type: string
                              format: date-time
                            imageID:
                              type: string
                            message:
                              type: string
                            phase:
                              type: string
                            progress:
                              type: integer
                              format: int32
                            startTime:
                              type: string
                              format: date-time
                            tag:
                              type: string
                            version:
                              type: integer
                              format: int64
                          required:
                            - phase
                            - tag
                    required:
                      - tags
                pulling:
                  type: integer
                  format: int32
                succeeded:
                  type: integer
                  format: int32
              required:
                - desired
