apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: resourcedistributions.apps.kruise.io
  annotations:
    kustomize.toolkit.fluxcd.io/prune: disabled
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    argocd.argoproj.io/compare-options: IgnoreExtraneous
spec:
  group: apps.kruise.io
  names:
    kind: ResourceDistribution
    listKind: ResourceDistributionList
    plural: resourcedistributions
    singular: resourcedistribution
    shortNames:
      - distributor
  scope: Cluster
  versions:
    - name: v1alpha1
      additionalPrinterColumns:
        - name: TOTAL
          jsonPath: ".status.desired"
          type: integer
        - name: SUCCEED
          jsonPath: ".status.succeeded"
          type: integer
        - name: FAILED
          jsonPath: ".status.failed"
          type: integer
      subresources:
        status: {}
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          description: A Secret or ConfigMap that is copied into the selected namespaces.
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
                resource:
                  type: object
                  x-kubernetes-embedded-resource: true
                  x-kubernetes-preserve-unknown-fields: true
                targets:
                  type: object
                  properties:
                    allNamespaces:
                      type: boolean
                    excludedNamespaces:
                      type: object
                      properties:
                        list:
                          type: array
                          items:
                            type: object
                            properties:
                              name:
                                type: string
                    includedNamespaces:
                      type: object
                      properties:
                        list:
                          type: array
                          items:
                            type: object
                            properties:
                              name:
                                type: string
                    namespaceLabelSelector:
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
              required:
                - resource
                - targets
            status:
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
                      reason:
                        type: string
                      status:
                        type: string
                      type:
                        type: string
                      failedNamespace:
                        type: array
                        items:
                          type: string
                    required:
                      - status
                      - type
                desired:
                  type: integer
                  format: int32
                failed:
                  type: integer
                  format: int32
                observedGeneration:
                  type: integer
                  format: int64
                succeeded:
                  type: integer
                  format: int32
