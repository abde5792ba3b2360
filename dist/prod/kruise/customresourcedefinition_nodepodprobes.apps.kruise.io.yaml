apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: nodepodprobes.apps.kruise.io
  annotations:
    kustomize.toolkit.fluxcd.io/prune: disabled
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    argocd.argoproj.io/compare-options: IgnoreExtraneous
spec:
  group: apps.kruise.io
  names:
    kind: NodePodProbe
    listKind: NodePodProbeList
    plural: nodepodprobes
    singular: nodepodprobe
  scope: Cluster
  versions:
    - name: v1alpha1
      subresources:
        status: {}
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          description: The extra probes that the daemon of one node runs, and their results.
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
                podProbes:
                  type: array
                  items:
                    type: object
                    properties:
                      name:
                        type: string
                      namespace:
                        type: string
                      uid:
                        type: string
                      IP:
                        type: string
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
                          required:
                            - containerName
                            - name
                            - probe
                    required:
                      - IP
                      - name
                      - namespace
                      - uid
            status:
              type: object
              properties:
                podProbeStatuses:
                  type: array
                  items:
                    type: object
                    properties:
                      name:
                        type: string
                      namespace:
                        type: string
                      uid:
                        type: string
                      probeStates:
                        type: array
                        items:
                          type: object
                          properties:
                            lastProbeTime:
                              type: string
                              format: date-time
                            lastTransitionTime:
                              type: string
                              format: date-time
                            message:
                              type: string
                            name:
                              type: string
                            state:
                              type: string
                          required:
                            - name
                            - state
                    required:
                      - name
                      - namespace
                      - uid
