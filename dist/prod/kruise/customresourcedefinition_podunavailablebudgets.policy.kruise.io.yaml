apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: podunavailablebudgets.policy.kruise.io
  annotations:
    kustomize.toolkit.fluxcd.io/prune: disabled
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    argocd.argoproj.io/compare-options: IgnoreExtraneous
spec:
  group: policy.kruise.io
  names:
    kind: PodUnavailableBudget
    listKind: PodUnavailableBudgetList
    plural: podunavailablebudgets
    singular: podunavailablebudget
    shortNames:
      - pub
  scope: Namespaced
  versions:
    - name: v1alpha1
      additionalPrinterColumns:
        - name: Allowed
          jsonPath: ".status.unavailableAllowed"
          type: integer
        - name: Current
          jsonPath: ".status.currentAvailable"
          type: integer
        - name: Desired
          jsonPath: ".status.desiredAvailable"
          type: integer
        - name: Total
          jsonPath: ".status.totalReplicas"
          type: integer
      subresources:
        status: {}
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          description: A limit on the pods that evictions, deletions and updates may take down at once.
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
                maxUnavailable:
                  anyOf:
                    - type: integer
                    - type: string
                  x-kubernetes-int-or-string: true
                minAvailable:
                  anyOf:
                    - type: integer
                    - type: string
                  x-kubernetes-int-or-string: true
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
                targetRef:
                  type: object
                  properties:
                    apiVersion:
                      type: string
                    kind:
                      type: string
                    name:
                      type: string
            status:
              type: object
              properties:
                currentAvailable:
                  type: integer
                  format: int32
                desiredAvailable:
                  type: integer
                  format: int32
                disruptedPods:
                  type: object
                  additionalProperties:
                    type: string
                    format: date-time
                observedGeneration:
                  type: integer
                  format: int64
                totalReplicas:
                  type: integer
                  format: int32
                unavailableAllowed:
                  type: integer
                  format: int32
                unavailablePods:
                  type: object
                  additionalProperties:
                    type: string
                    format: date-time
              required:
                - currentAvailable
                - desiredAvailable
                - totalReplicas
                - unavailableAllowed
