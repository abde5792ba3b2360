apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: etcdclusters.etcd.aenix.io
  annotations:
    cert-manager.io/inject-ca-from: etcd-operator-system/etcd-operator-serving-cert
    kustomize.toolkit.fluxcd.io/prune: disabled
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    argocd.argoproj.io/compare-options: IgnoreExtraneous
spec:
  group: etcd.aenix.io
  names:
    kind: EtcdCluster
    listKind: EtcdClusterList
    plural: etcdclusters
    singular: etcdcluster
  scope: Namespaced
  conversion:
    strategy: Webhook
    webhook:
      clientConfig:
        service:
          name: etcd-operator-webhook-service
          namespace: etcd-operator-system
          path: /convert
      conversionReviewVersions:
        - v1
  versions:
    - name: v1alpha1
      subresources:
        status: {}
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          description: An etcd cluster that the operator runs as a StatefulSet.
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
                replicas:
                  type: integer
                  format: int32
                  default: 3
                  minimum: 0
                options:
                  type: object
                  additionalProperties:
                    type: string
                  example:
                    debug: "true"
                    enable-v2: "false"
                podTemplate:
                  type: object
                  properties:
                    metadata:
                      type: object
                      properties:
                        name:
                          type: string
                        labels:
                          type: object
                          additionalProperties:
                            type: string
                        annotations:
                          type: object
                          additionalProperties:
                            type: string
                    spec:
                      type: object
                      required:
                        - containers
                      x-kubernetes-preserve-unknown-fields: true
                podDisruptionBudgetTemplate:
                  type: object
                  properties:
                    metadata:
                      type: object
                      properties:
                        name:
                          type: string
                        labels:
                          type: object
                          additionalProperties:
                            type: string
                        annotations:
                          type: object
                          additionalProperties:
                            type: string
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
                serviceTemplate:
                  type: object
                  properties:
                    metadata:
                      type: object
                      properties:
                        name:
                          type: string
                        labels:
                          type: object
                          additionalProperties:
                            type: string
                        annotations:
                          type: object
                          additionalProperties:
                            type: string
                    spec:
                      type: object
                      properties:
                        allocateLoadBalancerNodePorts:
                          type: boolean
                        clusterIP:
                          type: string
                        clusterIPs:
                          type: array
                          items:
                            type: string
                          x-kubernetes-list-type: atomic
                        externalIPs:
                          type: array
                          items:
                            type: string
                          x-kubernetes-list-type: atomic
                        externalName:
                          type: string
                        externalTrafficPolicy:
                          type: string
                        healthCheckNodePort:
                          type: integer
                          format: int32
                        internalTrafficPolicy:
                          type: string
                        ipFamilies:
                          type: array
                          items:
                            type: string
                          x-kubernetes-list-type: atomic
                        ipFamilyPolicy:
                          type: string
                        loadBalancerClass:
                          type: string
                        loadBalancerIP:
                          type: string
                        loadBalancerSourceRanges:
                          type: array
                          items:
                            type: string
                          x-kubernetes-list-type: atomic
                        ports:
                          type: array
                          items:
                            type: object
                            properties:
                              appProtocol:
                                type: string
                              name:
                                type: string
                              nodePort:
                                type: integer
                                format: int32
                              port:
                                type: integer
                                format: int32
                              protocol:
                                type: string
                                default: TCP
                              targetPort:
                                anyOf:
                                  - type: integer
                                  - type: string
                                x-kubernetes-int-or-string: true
                            required:
                              - port
                          x-kubernetes-list-type: map
                          x-kubernetes-list-map-keys:
                            - port
                            - protocol
                        publishNotReadyAddresses:
                          type: boolean
                        selector:
                          type: object
                          additionalProperties:
                            type: string
                          x-kubernetes-map-type: atomic
                        sessionAffinity:
                          type: string
                        sessionAffinityConfig:
                          type: object
                          properties:
                            clientIP:
                              type: object
                              properties:
                                timeoutSeconds:
                                  type: integer
                                  format: int32
                        trafficDistribution:
                          type: string
                        type:
                          type: string
                headlessServiceTemplate:
                  type: object
                  properties:
                    metadata:
                      type: object
                      properties:
                        name:
                          type: string
                        labels:
                          type: object
                          additionalProperties:
                            type: string
                        annotations:
                          type: object
                          additionalProperties:
                            type: string
                security:
                  type: object
                  properties:
                    enableAuth:
                      type: boolean
                    tls:
                      type: object
                      properties:
                        clientSecret:
                          type: string
                        clientTrustedCASecret:
                          type: string
                        peerSecret:
                          type: string
                        peerTrustedCASecret:
                          type: string
                        serverSecret:
                          type: string
                        serverTrustedCASecret:
                          type: string
                storage:
                  type: object
                  properties:
                    emptyDir:
                      type: object
                      properties:
                        medium:
                          type: string
                        sizeLimit:
                          anyOf:
                            - type: integer
                            - type: string
                          x-kubernetes-int-or-string: true
                          pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                    volumeClaimTemplate:
                      type: object
                      properties:
                        apiVersion:
                          type: string
                        kind:
                          type: string
                        metadata:
                          type: object
                          properties:
                            name:
                              type: string
                            labels:
                              type: object
                              additionalProperties:
                                type: string
                            annotations:
                              type: object
                              additionalProperties:
                                type: string
                        spec:
                          type: object
                          properties:
                            accessModes:
                              type: array
                              items:
                                type: string
                              x-kubernetes-list-type: atomic
                            dataSource:
                              type: object
                              properties:
                                apiGroup:
                                  type: string
                                kind:
                                  type: string
                                name:
                                  type: string
                              required:
                                - kind
                                - name
                              x-kubernetes-map-type: atomic
                            dataSourceRef:
                              type: object
                              properties:
                                apiGroup:
                                  type: string
                                kind:
                                  type: string
                                name:
                                  type: string
                                namespace:
                                  type: string
                              required:
                                - kind
                                - name
                            resources:
                              type: object
                              properties:
                                limits:
                                  type: object
                                  additionalProperties:
                                    anyOf:
                                      - type: integer
                                      - type: string
                                    x-kubernetes-int-or-string: true
                                    pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                                requests:
                                  type: object
                                  additionalProperties:
                                    anyOf:
                                      - type: integer
                                      - type: string
                                    x-kubernetes-int-or-string: true
                                    pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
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
                                        x-kubernetes-list-type: atomic
                                    required:
                                      - key
                                      - operator
                                  x-kubernetes-list-type: atomic
                                matchLabels:
                                  type: object
                                  additionalProperties:
                                    type: string
                              x-kubernetes-map-type: atomic
                            storageClassName:
                              type: string
                            volumeAttributesClassName:
                              type: string
                            volumeMode:
                              type: string
                            volumeName:
                              type: string
                        status:
                          type: object
                          properties:
                            accessModes:
                              type: array
                              items:
                                type: string
                              x-kubernetes-list-type: atomic
                            allocatedResourceStatuses:
                              type: object
                              additionalProperties:
                                type: string
                              x-kubernetes-map-type: granular
                            allocatedResources:
                              type: object
                              additionalProperties:
                                anyOf:
                                  - type: integer
                                  - type: string
                                x-kubernetes-int-or-string: true
                                pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                            capacity:
                              type: object
                              additionalProperties:
                                anyOf:
                                  - type: integer
                                  - type: string
                                x-kubernetes-int-or-string: true
                                pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                            conditions:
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
                                  reason:
                                    type: string
                                  status:
                                    type: string
                                  type:
                                    type: string
                                required:
                                  - status
                                  - type
                              x-kubernetes-list-type: map
                              x-kubernetes-list-map-keys:
                                - type
                            currentVolumeAttributesClassName:
                              type: string
                            modifyVolumeStatus:
                              type: object
                              properties:
                                status:
                                  type: string
                                targetVolumeAttributesClassName:
                                  type: string
                              required:
                                - status
                            phase:
                              type: string
              required:
                - storage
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
                      message:
                        type: string
                        maxLength: 32768
                      observedGeneration:
                        type: integer
                        format: int64
                        minimum: 0
                      reason:
                        type: string
                        minLength: 1
                        maxLength: 1024
                        pattern: "^[A-Za-z]([A-Za-z0-9_,:]*[A-Za-z0-9_])?$"
                      status:
                        type: string
                        enum:
                          - "True"
                          - "False"
                          - Unknown
                      type:
                        type: string
                        maxLength: 316
                        pattern: "^([a-z0-9]([-a-z0-9]*[a-z0-9])?(\\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])$"
                    required:
                      - lastTransitionTime
                      - message
                      - reason
                      - status
                      - type
