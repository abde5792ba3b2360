apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: podprobemarkers.apps.kruise.io
  annotations:
    kustomize.toolkit.fluxcd.io/prune: disabled
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    argocd.argoproj.io/compare-options: IgnoreExtraneous
spec:
  group: apps.kruise.io
  names:
    kind: PodProbeMarker
    listKind: PodProbeMarkerList
    plural: podprobemarkers
    singular: podprobemarker
  scope: Namespaced
  versions:
    - name: v1alpha1
      subresources:
        status: {}
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          description: Extra probes whose results become labels, annotations or conditions of the selected pods.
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
                probes:
                  type: array
                  items:
                    type: object
                    properties:
                      containerName:
                        type: string
                      name:
                        type: string
                      probe:
                        type: object
                        properties:
                          exec:
                            type: object
                            properties:
                              command:
                                type: array
                                items:
                                  type: string
                          httpGet:
                            type: object
                            properties:
                              host:
                                type: string
                              httpHeaders:
                                type: array
                                items:
                                  type: object
                                  properties:
                                    name:
                                      type: string
                                    value:
                                      type: string
                                  required:
                                    - name
                                    - value
                              path:
                                type: string
                              port:
                                anyOf:
                                  - type: integer
                                  - type: string
                                x-kubernetes-int-or-string: true
                              scheme:
                                type: string
                            required:
                              - port
                          tcpSocket:
                            type: object
                            properties:
                              host:
                                type: string
                              port:
                                anyOf:
                                  - type: integer
                                  - type: string
                                x-kubernetes-int-or-string: true
                            required:
                              - port
                          failureThreshold:
                            type: integer
                            format: int32
                          grpc:
                            type: object
                            properties:
                              port:
                                type: integer
                                format: int32
                              service:
                                type: string
                            required:
                              - port
                          initialDelaySeconds:
                            type: integer
                            format: int32
                          periodSeconds:
                            type: integer
                            format: int32
                          successThreshold:
                            type: integer
                            format: int32
                          terminationGracePeriodSeconds:
                            type: integer
                            format: int64
                          timeoutSeconds:
                            type: integer
                            format: int32
                      markerPolicy:
                        type: array
                        items:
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
                            state:
                              type: string
                          required:
                            - state
                      podConditionType:
                        type: string
                    required:
                      - containerName
                      - name
                      - probe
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
              required:
                - probes
                - selector
            status:
              type: object
              properties:
                matchedPods:
                  type: integer
                  format: int64
                observedGeneration:
                  type: integer
                  format: int64
              required:
                - observedGeneration
