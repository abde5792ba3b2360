apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: containerrecreaterequests.apps.kruise.io
  annotations:
    kustomize.toolkit.fluxcd.io/prune: disabled
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    argocd.argoproj.io/compare-options: IgnoreExtraneous
spec:
  group: apps.kruise.io
  names:
    kind: ContainerRecreateRequest
    listKind: ContainerRecreateRequestList
    plural: containerrecreaterequests
    singular: containerrecreaterequest
    shortNames:
      - crr
  scope: Namespaced
  versions:
    - name: v1alpha1
      additionalPrinterColumns:
        - name: PHASE
          jsonPath: ".status.phase"
          type: string
        - name: POD
          jsonPath: ".spec.podName"
          type: string
        - name: NODE
          jsonPath: ".metadata.labels.crr\\.apps\\.kruise\\.io/node-name"
          type: string
        - name: AGE
          jsonPath: ".metadata.creationTimestamp"
          type: date
      subresources:
        status: {}
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          description: A request to restart some containers of a pod and leave the pod in place.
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
                activeDeadlineSeconds:
                  type: integer
                  format: int64
                containers:
                  type: array
                  items:
                    type: object
                    properties:
                      name:
                        type: string
                      ports:
                        type: array
                        items:
                          type: object
                          properties:
                            containerPort:
                              type: integer
                              format: int32
                            hostIP:
                              type: string
                            hostPort:
                              type: integer
                              format: int32
                            name:
                              type: string
                            protocol:
                              type: string
                              default: TCP
                          required:
                            - containerPort
                      preStop:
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
                      statusContext:
                        type: object
                        properties:
                          containerID:
                            type: string
                          restartCount:
                            type: integer
                            format: int32
                        required:
                          - containerID
                          - restartCount
                    required:
                      - name
                podName:
                  type: string
                strategy:
                  type: object
                  properties:
                    failurePolicy:
                      type: string
                    forceRecreate:
                      type: boolean
                    minStartedSeconds:
                      type: integer
                      format: int32
                    orderedRecreate:
                      type: boolean
                    terminationGracePeriodSeconds:
                      type: integer
                      format: int64
                    unreadyGracePeriodSeconds:
                      type: integer
                      format: int64
                ttlSecondsAfterFinished:
                  type: integer
                  format: int32
              required:
                - containers
                - podName
            status:
              type: object
              properties:
                completionTime:
                  type: string
                  format: date-time
                containerRecreateStates:
                  type: array
                  items:
                    type: object
                    properties:
                      isKilled:
                        type: boolean
                      message:
                        type: string
                      name:
                        type: string
                      phase:
                        type: string
                    required:
                      - name
                      - phase
                message:
                  type: string
                phase:
                  type: string
              required:
                - phase
