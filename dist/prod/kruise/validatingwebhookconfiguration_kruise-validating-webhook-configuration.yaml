apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: kruise-validating-webhook-configuration
  annotations:
    template: "[{\"name\":\"vbuiltindeployment.kb.io\",\"admissionReviewVersions\":[\"v1\",\"v1beta1\"],\"clientConfig\":{\"service\":{\"name\":\"kruise-webhook-service\",\"namespace\":\"kruise-system\",\"path\":\"/validate-apps-deployment\"}},\"failurePolicy\":\"Ignore\",\"objectSelector\":{\"matchExpressions\":[{\"key\":\"policy.kruise.io/delete-protection\",\"operator\":\"Exists\"}]},\"namespaceSelector\":{\"matchExpressions\":[{\"key\":\"kubernetes.io/metadata.name\",\"operator\":\"NotIn\",\"values\":[\"kube-system\"]}]},\"rules\":[{\"apiGroups\":[\"apps\"],\"apiVersions\":[\"v1\"],\"operations\":[\"DELETE\"],\"resources\":[\"deployments\"]}],\"sideEffects\":\"None\",\"timeoutSeconds\":30},{\"name\":\"vbuiltinreplicaset.kb.io\",\"admissionReviewVersions\":[\"v1\",\"v1beta1\"],\"clientConfig\":{\"service\":{\"name\":\"kruise-webhook-service\",\"namespace\":\"kruise-system\",\"path\":\"/validate-apps-replicaset\"}},\"failurePolicy\":\"Ignore\",\"objectSelector\":{\"matchExpressions\":[{\"key\":\"policy.kruise.io/delete-protection\",\"operator\":\"Exists\"}]},\"namespaceSelector\":{\"matchExpressions\":[{\"key\":\"kubernetes.io/metadata.name\",\"operator\":\"NotIn\",\"values\":[\"kube-system\"]}]},\"rules\":[{\"apiGroups\":[\"apps\"],\"apiVersions\":[\"v1\"],\"operations\":[\"DELETE\"],\"resources\":[\"replicasets\"]}],\"sideEffects\":\"None\",\"timeoutSeconds\":30},{\"name\":\"vbuiltinstatefulset.kb.io\",\"admissionReviewVersions\":[\"v1\",\"v1beta1\"],\"clientConfig\":{\"service\":{\"name\":\"kruise-webhook-service\",\"namespace\":\"kruise-system\",\"path\":\"/validate-apps-statefulset\"}},\"failurePolicy\":\"Ignore\",\"objectSelector\":{\"matchExpressions\":[{\"key\":\"policy.kruise.io/delete-protection\",\"operator\":\"Exists\"}]},\"namespaceSelector\":{\"matchExpressions\":[{\"key\":\"kubernetes.io/metadata.name\",\"operator\":\"NotIn\",\"values\":[\"kube-system\"]}]},\"rules\":[{\"apiGroups\":[\"apps\"],\"apiVersions\":[\"v1\"],\"operations\":[\"DELETE\"],\"resources\":[\"statefulsets\"]}],\"sideEffects\":\"None\",\"timeoutSeconds\":30},{\"name\":\"vcustomresourcedefinition.kb.io\",\"admissionReviewVersions\":[\"v1\",\"v1beta1\"],\"clientConfig\":{\"service\":{\"name\":\"kruise-webhook-service\",\"namespace\":\"kruise-system\",\"path\":\"/validate-customresourcedefinition\"}},\"failurePolicy\":\"Ignore\",\"objectSelector\":{\"matchExpressions\":[{\"key\":\"policy.kruise.io/delete-protection\",\"operator\":\"Exists\"}]},\"namespaceSelector\":{\"matchExpressions\":[{\"key\":\"kubernetes.io/metadata.name\",\"operator\":\"NotIn\",\"values\":[\"kube-system\"]}]},\"rules\":[{\"apiGroups\":[\"apiextensions.k8s.io\"],\"apiVersions\":[\"v1\",\"v1beta1\"],\"operations\":[\"DELETE\"],\"resources\":[\"customresourcedefinitions\"]}],\"sideEffects\":\"None\",\"timeoutSeconds\":30},{\"name\":\"vnamespace.kb.io\",\"admissionReviewVersions\":[\"v1\",\"v1beta1\"],\"clientConfig\":{\"service\":{\"name\":\"kruise-webhook-service\",\"namespace\":\"kruise-system\",\"path\":\"/validate-namespace\"}},\"failurePolicy\":\"Ignore\",\"objectSelector\":{\"matchExpressions\":[{\"key\":\"policy.kruise.io/delete-protection\",\"operator\":\"Exists\"}]},\"namespaceSelector\":{\"matchExpressions\":[{\"key\":\"kubernetes.io/metadata.name\",\"operator\":\"NotIn\",\"values\":[\"kube-system\"]}]},\"rules\":[{\"apiGroups\":[\"\"],\"apiVersions\":[\"v1\"],\"operations\":[\"DELETE\"],\"resources\":[\"namespaces\"]}],\"sideEffects\":\"None\",\"timeoutSeconds\":30},{\"name\":\"vingress.kb.io\",\"admissionReviewVersions\":[\"v1\",\"v1beta1\"],\"clientConfig\":{\"service\":{\"name\":\"kruise-webhook-service\",\"namespace\":\"kruise-system\",\"path\":\"/validate-ingress\"}},\"failurePolicy\":\"Ignore\",\"objectSelector\":{\"matchExpressions\":[{\"key\":\"policy.kruise.io/delete-protection\",\"operator\":\"Exists\"}]},\"namespaceSelector\":{\"matchExpressions\":[{\"key\":\"kubernetes.io/metadata.name\",\"operator\":\"NotIn\",\"values\":[\"kube-system\"]}]},\"rules\":[{\"apiGroups\":[\"networking.k8s.io\"],\"apiVersions\":[\"v1\",\"v1beta1\"],\"operations\":[\"DELETE\"],\"resources\":[\"ingresses\"]}],\"sideEffects\":\"None\",\"timeoutSeconds\":30},{\"name\":\"vservice.kb.io\",\"admissionReviewVersions\":[\"v1\",\"v1beta1\"],\"clientConfig\":{\"service\":{\"name\":\"kruise-webhook-service\",\"namespace\":\"kruise-system\",\"path\":\"/validate-service\"}},\"failurePolicy\":\"Ignore\",\"objectSelector\":{\"matchExpressions\":[{\"key\":\"policy.kruise.io/delete-protection\",\"operator\":\"Exists\"}]},\"namespaceSelector\":{\"matchExpressions\":[{\"key\":\"kubernetes.io/metadata.name\",\"operator\":\"NotIn\",\"values\":[\"kube-system\"]}]},\"rules\":[{\"apiGroups\":[\"\"],\"apiVersions\":[\"v1\"],\"operations\":[\"DELETE\"],\"resources\":[\"services\"]}],\"sideEffects\":\"None\",\"timeoutSeconds\":30},{\"name\":\"vpod.kb.io\",\"admissionReviewVersions\":[\"v1\",\"v1beta1\"],\"clientConfig\":{\"service\":{\"name\":\"kruise-webhook-service\",\"namespace\":\"kruise-system\",\"path\":\"/validate-pod\"}},\"failurePolicy\":\"Fail\",\"namespaceSelector\":{\"matchExpressions\":[{\"key\":\"control-plane\",\"operator\":\"NotIn\",\"values\":[\"openkruise\"]},{\"key\":\"kubernetes.io/metadata.name\",\"operator\":\"NotIn\",\"values\":[\"kube-system\"]}]},\"rules\":[{\"apiGroups\":[\"\"],\"apiVersions\":[\"v1\"],\"operations\":[\"UPDATE\",\"DELETE\"],\"resources\":[\"pods\"]}],\"sideEffects\":\"None\",\"timeoutSeconds\":30},{\"name\":\"vpodeviction.kb.io\",\"admissionReviewVersions\":[\"v1\",\"v1beta1\"],\"clientConfig\":{\"service\":{\"name\":\"kruise-webhook-service\",\"namespace\":\"kruise-system\",\"path\":\"/validate-pod\"}},\"failurePolicy\":\"Fail\",\"namespaceSelector\":{\"matchExpressions\":[{\"key\":\"control-plane\",\"operator\":\"NotIn\",\"values\":[\"openkruise\"]},{\"key\":\"kubernetes.io/metadata.name\",\"operator\":\"NotIn\",\"values\":[\"kube-system\"]}]},\"rules\":[{\"apiGroups\":[\"\"],\"apiVersions\":[\"v1\"],\"operations\":[\"CREATE\"],\"resources\":[\"pods/eviction\"]}],\"sideEffects\":\"None\",\"timeoutSeconds\":30},{\"name\":\"vresourcedistribution.kb.io\",\"admissionReviewVersions\":[\"v1\",\"v1beta1\"],\"clientConfig\":{\"service\":{\"name\":\"kruise-webhook-service\",\"namespace\":\"kruise-system\",\"path\":\"/validate-apps-kruise-io-v1alpha1-resourcedistribution\"}},\"failurePolicy\":\"Fail\",\"rules\":[{\"apiGroups\":[\"apps.kruise.io\"],\"apiVersions\":[\"v1alpha1\"],\"operations\":[\"CREATE\",\"UPDATE\"],\"resources\":[\"resourcedistributions\"]}],\"sideEffects\":\"None\",\"timeoutSeconds\":30},{\"name\":\"vworkloadspread.kb.io\",\"admissionReviewVersions\":[\"v1\",\"v1beta1\"],\"clientConfig\":{\"service\":{\"name\":\"kruise-webhook-service\",\"namespace\":\"kruise-system\",\"path\":\"/validate-apps-kruise-io-v1alpha1-workloadspread\"}},\"failurePolicy\":\"Fail\",\"rules\":[{\"apiGroups\":[\"apps.kruise.io\"],\"apiVersions\":[\"v1alpha1\"],\"operations\":[\"CREATE\",\"UPDATE\"],\"resources\":[\"workloadspreads\"]}],\"sideEffects\":\"None\",\"timeoutSeconds\":30},{\"name\":\"vadvancedcronjob.kb.io\",\"admissionReviewVersions\":[\"v1\",\"v1beta1\"],\"clientConfig\":{\"service\":{\"name\":\"kruise-webhook-service\",\"namespace\":\"kruise-system\",\"path\":\"/validate-apps-kruise-io-v1alpha1-advancedcronjob\"}},\"failurePolicy\":\"Fail\",\"rules\":[{\"apiGroups\":[\"apps.kruise.io\"],\"apiVersions\":[\"v1alpha1\"],\"operations\":[\"CREATE\",\"UPDATE\"],\"resources\":[\"advancedcronjobs\"]}],\"sideEffects\":\"None\",\"timeoutSeconds\":30},{\"name\":\"vbroadcastjob.kb.io\",\"admissionReviewVersions\":[\"v1\",\"v1beta1\"],\"clientConfig\":{\"service\":{\"name\":\"kruise-webhook-service\",\"namespace\":\"kruise-system\",\"path\":\"/validate-apps-kruise-io-v1alpha1-broadcastjob\"}},\"failurePolicy\":\"Fail\",\"rules\":[{\"apiGroups\":[\"apps.kruise.io\"],\"apiVersions\":[\"v1alpha1\"],\"operations\":[\"CREATE\",\"UPDATE\"],\"resources\":[\"broadcastjobs\"]}],\"sideEffects\":\"None\",\"timeoutSeconds\":30},{\"name\":\"vcloneset.kb.io\",\"admissionReviewVersions\":[\"v1\",\"v1beta1\"],\"clientConfig\":{\"service\":{\"name\":\"kruise-webhook-service\",\"namespace\":\"kruise-system\",\"path\":\"/validate-apps-kruise-io-v1alpha1-cloneset\"}},\"failurePolicy\":\"Fail\",\"rules\":[{\"apiGroups\":[\"apps.kruise.io\"],\"apiVersions\":[\"v1alpha1\"],\"operations\":[\"CREATE\",\"UPDATE\",\"DELETE\"],\"resources\":[\"clonesets\"]}],\"sideEffects\":\"None\",\"timeoutSeconds\":30},{\"name\":\"vdaemonset.kb.io\",\"admissionReviewVersions\":[\"v1\",\"v1beta1\"],\"clientConfig\":{\"service\":{\"name\":\"kruise-webhook-service\",\"namespace\":\"kruise-system\",\"path\":\"/validate-apps-kruise-io-v1alpha1-daemonset\"}},\"failurePolicy\":\"Fail\",\"rules\":[{\"apiGroups\":[\"apps.kruise.io\"],\"apiVersions\":[\"v1alpha1\"],\"operations\":[\"CREATE\",\"UPDATE\"],\"resources\":[\"daemonsets\"]}],\"sideEffects\":\"None\",\"timeoutSeconds\":30},{\"name\":\"vimagelistpulljob.kb.io\",\"admissionReviewVersions\":[\"v1\",\"v1beta1\"],\"clientConfig\":{\"service\":{\"name\":\"kruise-webhook-service\",\"namespace\":\"kruise-system\",\"path\":\"/validate-apps-kruise-io-v1alpha1-imagelistpulljob\"}},\"failurePolicy\":\"Fail\",\"rules\":[{\"apiGroups\":[\"apps.kruise.io\"],\"apiVersions\":[\"v1alpha1\"],\"operations\":[\"CREATE\",\"UPDATE\"],\"resources\":[\"imagelistpulljobs\"]}],\"sideEffects\":\"None\",\"timeoutSeconds\":30},{\"name\":\"vimagepulljob.kb.io\",\"admissionReviewVersions\":[\"v1\",\"v1beta1\"],\"clientConfig\":{\"service\":{\"name\":\"kruise-webhook-service\",\"namespace\":\"kruise-system\",\"path\":\"/validate-apps-kruise-io-v1alpha1-imagepulljob\"}},\"failurePolicy\":\"Fail\",\"rules\":[{\"apiGroups\":[\"apps.kruise.io\"],\"apiVersions\":[\"v1alpha1\"],\"operations\":[\"CREATE\",\"UPDATE\"],\"resources\":[\"imagepulljobs\"]}],\"sideEffects\":\"None\",\"timeoutSeconds\":30},{\"name\":\"vnodeimage.kb.io\",\"admissionReviewVersions\":[\"v1\",\"v1beta1\"],\"clientConfig\":{\"service\":{\"name\":\"kruise-webhook-service\",\"namespace\":\"kruise-system\",\"path\":\"/validate-apps-kruise-io-v1alpha1-nodeimage\"}},\"failurePolicy\":\"Fail\",\"rules\":[{\"apiGroups\":[\"apps.kruise.io\"],\"apiVersions\":[\"v1alpha1\"],\"operations\":[\"CREATE\",\"UPDATE\"],\"resources\":[\"nodeimages\"]}],\"sideEffects\":\"None\",\"timeoutSeconds\":30},{\"name\":\"vpersistentpodstate.kb.io\",\"admissionReviewVersions\":[\"v1\",\"v1beta1\"],\"clientConfig\":{\"service\":{\"name\":\"kruise-webhook-service\",\"namespace\":\"kruise-system\",\"path\":\"/validate-apps-kruise-io-persistentpodstate\"}},\"failurePolicy\":\"Fail\",\"rules\":[{\"apiGroups\":[\"apps.kruise.io\"],\"apiVersions\":[\"v1alpha1\"],\"operations\":[\"CREATE\",\"UPDATE\"],\"resources\":[\"persistentpodstates\"]}],\"sideEffects\":\"None\",\"timeoutSeconds\":30},{\"name\":\"vpodprobemarker.kb.io\",\"admissionReviewVersions\":[\"v1\",\"v1beta1\"],\"clientConfig\":{\"service\":{\"name\":\"kruise-webhook-service\",\"namespace\":\"kruise-system\",\"path\":\"/validate-apps-kruise-io-podprobemarker\"}},\"failurePolicy\":\"Fail\",\"rules\":[{\"apiGroups\":[\"apps.kruise.io\"],\"apiVersions\":[\"v1alpha1\"],\"operations\":[\"CREATE\",\"UPDATE\"],\"resources\":[\"podprobemarkers\"]}],\"sideEffects\":\"None\",\"timeoutSeconds\":30},{\"name\":\"vpodunavailablebudget.kb.io\",\"admissionReviewVersions\":[\"v1\",\"v1beta1\"],\"clientConfig\":{\"service\":{\"name\":\"kruise-webhook-service\",\"namespace\":\"kruise-system\",\"path\":\"/validate-policy-kruise-io-podunavailablebudget\"}},\"failurePolicy\":\"Fail\",\"rules\":[{\"apiGroups\":[\"policy.kruise.io\"],\"apiVersions\":[\"v1alpha1\"],\"operations\":[\"CREATE\",\"UPDATE\"],\"resources\":[\"podunavailablebudgets\"]}],\"sideEffects\":\"None\",\"timeoutSeconds\":30},{\"name\":\"vsidecarset.kb.io\",\"admissionReviewVersions\":[\"v1\",\"v1beta1\"],\"clientConfig\":{\"service\":{\"name\":\"kruise-webhook-service\",\"namespace\":\"kruise-system\",\"path\":\"/validate-apps-kruise-io-v1alpha1-sidecarset\"}},\"failurePolicy\":\"Fail\",\"rules\":[{\"apiGroups\":[\"apps.kruise.io\"],\"apiVersions\":[\"v1alpha1\"],\"operations\":[\"CREATE\",\"UPDATE\"],\"resources\":[\"sidecarsets\"]}],\"sideEffects\":\"None\",\"timeoutSeconds\":30},{\"name\":\"vstatefulset.kb.io\",\"admissionReviewVersions\":[\"v1\",\"v1beta1\"],\"clientConfig\":{\"service\":{\"name\":\"kruise-webhook-service\",\"namespace\":\"kruise-system\",\"path\":\"/validate-apps-kruise-io-statefulset\"}},\"failurePolicy\":\"Fail\",\"rules\":[{\"apiGroups\":[\"apps.kruise.io\"],\"apiVersions\":[\"v1alpha1\",\"v1beta1\"],\"operations\":[\"CREATE\",\"UPDATE\",\"DELETE\"],\"resources\":[\"statefulsets\"]}],\"sideEffects\":\"None\",\"timeoutSeconds\":30},{\"name\":\"vuniteddeployment.kb.io\",\"admissionReviewVersions\":[\"v1\",\"v1beta1\"],\"clientConfig\":{\"service\":{\"name\":\"kruise-webhook-service\",\"namespace\":\"kruise-system\",\"path\":\"/validate-apps-kruise-io-v1alpha1-uniteddeployment\"}},\"failurePolicy\":\"Fail\",\"rules\":[{\"apiGroups\":[\"apps.kruise.io\"],\"apiVersions\":[\"v1alpha1\"],\"operations\":[\"CREATE\",\"UPDATE\",\"DELETE\"],\"resources\":[\"uniteddeployments\"]}],\"sideEffects\":\"None\",\"timeoutSeconds\":30}]"
webhooks:
  - name: vbuiltindeployment.kb.io
    admissionReviewVersions:
      - v1
      - v1beta1
    clientConfig:
      service:
        name: kruise-webhook-service
        namespace: kruise-system
        path: /validate-apps-deployment
    failurePolicy: Ignore
    objectSelector:
      matchExpressions:
        - key: policy.kruise.io/delete-protection
          operator: Exists
    namespaceSelector:
      matchExpressions:
        - key: kubernetes.io/metadata.name
          operator: NotIn
          values:
            - kube-system
    rules:
      - apiGroups:
          - apps
        apiVersions:
          - v1
        operations:
          - DELETE
        resources:
          - deployments
    sideEffects: None
    timeoutSeconds: 30
  - name: vbuiltinreplicaset.kb.io
    admissionReviewVersions:
      - v1
      - v1beta1
    clientConfig:
      service:
        name: kruise-webhook-service
        namespace: kruise-system
        path: /validate-apps-replicaset
    failurePolicy: Ignore
    objectSelector:
      matchExpressions:
        - key: policy.kruise.io/delete-protection
          operator: Exists
    namespaceSelector:
      matchExpressions:
        - key: kubernetes.io/metadata.name
          operator: NotIn
          values:
            - kube-system
    rules:
      - apiGroups:
          - apps
        apiVersions:
          - v1
        operations:
          - DELETE
        resources:
          - replicasets
    sideEffects: None
    timeoutSeconds: 30
  - name: vbuiltinstatefulset.kb.io
    admissionReviewVersions:
      - v1
      - v1beta1
    clientConfig:
      service:
        name: kruise-webhook-service
        namespace: kruise-system
        path: /validate-apps-statefulset
    failurePolicy: Ignore
    objectSelector:
      matchExpressions:
        - key: policy.kruise.io/delete-protection
          operator: Exists
    namespaceSelector:
      matchExpressions:
        - key: kubernetes.io/metadata.name
          operator: NotIn
          values:
            - kube-system
    rules:
      - apiGroups:
          - apps
        apiVersions:
          - v1
        operations:
          - DELETE
        resources:
          - statefulsets
    sideEffects: None
    timeoutSeconds: 30
  - name: vcustomresourcedefinition.kb.io
    admissionReviewVersions:
      - v1
      - v1beta1
    clientConfig:
      service:
        name: kruise-webhook-service
        namespace: kruise-system
        path: /validate-customresourcedefinition
    failurePolicy: Ignore
    objectSelector:
      matchExpressions:
        - key: policy.kruise.io/delete-protection
          operator: Exists
    namespaceSelector:
      matchExpressions:
        - key: kubernetes.io/metadata.name
          operator: NotIn
          values:
            - kube-system
    rules:
      - apiGroups:
          - apiextensions.k8s.io
        apiVersions:
          - v1
          - v1beta1
        operations:
          - DELETE
        resources:
          - customresourcedefinitions
    sideEffects: None
    timeoutSeconds: 30
  - name: vnamespace.kb.io
    admissionReviewVersions:
      - v1
      - v1beta1
    clientConfig:
      service:
        name: kruise-webhook-service
        namespace: kruise-system
        path: /validate-namespace
    failurePolicy: Ignore
    objectSelector:
      matchExpressions:
        - key: policy.kruise.io/delete-protection
          operator: Exists
    namespaceSelector:
      matchExpressions:
        - key: kubernetes.io/metadata.name
          operator: NotIn
          values:
            - kube-system
    rules:
      - apiGroups:
          - ""
        apiVersions:
          - v1
        operations:
          - DELETE
        resources:
          - namespaces
    sideEffects: None
    timeoutSeconds: 30
  - name: vingress.kb.io
    admissionReviewVersions:
      - v1
      - v1beta1
    clientConfig:
      service:
        name: kruise-webhook-service
        namespace: kruise-system
        path: /validate-ingress
    failurePolicy: Ignore
    objectSelector:
      matchExpressions:
        - key: policy.kruise.io/delete-protection
          operator: Exists
    namespaceSelector:
      matchExpressions:
        - key: kubernetes.io/metadata.name
          operator: NotIn
          values:
            - kube-system
    rules:
      - apiGroups:
          - networking.k8s.io
        apiVersions:
          - v1
          - v1beta1
        operations:
          - DELETE
        resources:
          - ingresses
    sideEffects: None
    timeoutSeconds: 30
  - name: vservice.kb.io
    admissionReviewVersions:
      - v1
      - v1beta1
    clientConfig:
      service:
        name: kruise-webhook-service
        namespace: kruise-system
        path: /validate-service
    failurePolicy: Ignore
    objectSelector:
      matchExpressions:
        - key: policy.kruise.io/delete-protection
          operator: Exists
    namespaceSelector:
      matchExpressions:
        - key: kubernetes.io/metadata.name
          operator: NotIn
          values:
            - kube-system
    rules:
      - apiGroups:
          - ""
        apiVersions:
          - v1
        operations:
          - DELETE
        resources:
          - services
    sideEffects: None
    timeoutSeconds: 30
  - name: vpod.kb.io
    admissionReviewVersions:
      - v1
      - v1beta1
    clientConfig:
      service:
        name: kruise-webhook-service
        namespace: kruise-system
        path: /validate-pod
    failurePolicy: Fail
    namespaceSelector:
      matchExpressions:
        - key: control-plane
          operator: NotIn
          values:
            - openkruise
        - key: kubernetes.io/metadata.name
          operator: NotIn
          values:
            - kube-system
    rules:
      - apiGroups:
          - ""
        apiVersions:
          - v1
        operations:
          - UPDATE
          - DELETE
        resources:
          - pods
    sideEffects: None
    timeoutSeconds: 30
  - name: vpodeviction.kb.io
    admissionReviewVersions:
      - v1
      - v1beta1
    clientConfig:
      service:
        name: kruise-webhook-service
        namespace: kruise-system
        path: /validate-pod
    failurePolicy: Fail
    namespaceSelector:
      matchExpressions:
        - key: control-plane
          operator: NotIn
          values:
            - openkruise
        - key: kubernetes.io/metadata.name
          operator: NotIn
          values:
            - kube-system
    rules:
      - apiGroups:
          - ""
        apiVersions:
          - v1
        operations:
          - CREATE
        resources:
          - pods/eviction
    sideEffects: None
    timeoutSeconds: 30
  - name: vresourcedistribution.kb.io
    admissionReviewVersions:
      - v1
      - v1beta1
    clientConfig:
      service:
        name: kruise-webhook-service
        namespace: kruise-system
        path: /validate-apps-kruise-io-v1alpha1-resourcedistribution
    failurePolicy: Fail
    rules:
      - apiGroups:
          - apps.kruise.io
        apiVersions:
          - v1alpha1
        operations:
          - CREATE
          - UPDATE
        resources:
          - resourcedistributions
    sideEffects: None
    timeoutSeconds: 30
  - name: vworkloadspread.kb.io
    admissionReviewVersions:
      - v1
      - v1beta1
    clientConfig:
      service:
        name: kruise-webhook-service
        namespace: kruise-system
        path: /validate-apps-kruise-io-v1alpha1-workloadspread
    failurePolicy: Fail
    rules:
      - apiGroups:
          - apps.kruise.io
        apiVersions:
          - v1alpha1
        operations:
          - CREATE
          - UPDATE
        resources:
          - workloadspreads
    sideEffects: None
    timeoutSeconds: 30
  - name: vadvancedcronjob.kb.io
    admissionReviewVersions:
      - v1
      - v1beta1
    clientConfig:
      service:
        name: kruise-webhook-service
        namespace: kruise-system
        path: /validate-apps-kruise-io-v1alpha1-advancedcronjob
    failurePolicy: Fail
    rules:
      - apiGroups:
          - apps.kruise.io
        apiVersions:
          - v1alpha1
        operations:
          - CREATE
          - UPDATE
        resources:
          - advancedcronjobs
    sideEffects: None
    timeoutSeconds: 30
  - name: vbroadcastjob.kb.io
    admissionReviewVersions:
      - v1
      - v1beta1
    clientConfig:
      service:
        name: kruise-webhook-service
        namespace: kruise-system
        path: /validate-apps-kruise-io-v1alpha1-broadcastjob
    failurePolicy: Fail
    rules:
      - apiGroups:
          - apps.kruise.io
        apiVersions:
          - v1alpha1
        operations:
          - CREATE
          - UPDATE
        resources:
          - broadcastjobs
    sideEffects: None
    timeoutSeconds: 30
  - name: vcloneset.kb.io
    admissionReviewVersions:
      - v1
      - v1beta1
    clientConfig:
      service:
        name: kruise-webhook-service
        namespace: kruise-system
        path: /validate-apps-kruise-io-v1alpha1-cloneset
    failurePolicy: Fail
    rules:
      - apiGroups:
          - apps.kruise.io
        apiVersions:
          - v1alpha1
        operations:
          - CREATE
          - UPDATE
          - DELETE
        resources:
          - clonesets
    sideEffects: None
    timeoutSeconds: 30
  - name: vdaemonset.kb.io
    admissionReviewVersions:
      - v1
      - v1beta1
    clientConfig:
      service:
        name: kruise-webhook-service
        namespace: kruise-system
        path: /validate-apps-kruise-io-v1alpha1-daemonset
    failurePolicy: Fail
    rules:
      - apiGroups:
          - apps.kruise.io
        apiVersions:
          - v1alpha1
        operations:
          - CREATE
          - UPDATE
        resources:
          - daemonsets
    sideEffects: None
    timeoutSeconds: 30
  - name: vimagelistpulljob.kb.io
    admissionReviewVersions:
      - v1
      - v1beta1
    clientConfig:
      service:
        name: kruise-webhook-service
        namespace: kruise-system
        path: /validate-apps-kruise-io-v1alpha1-imagelistpulljob
    failurePolicy: Fail
    rules:
      - apiGroups:
          - apps.kruise.io
        apiVersions:
          - v1alpha1
        operations:
          - CREATE
          - UPDATE
        resources:
          - imagelistpulljobs
    sideEffects: None
    timeoutSeconds: 30
  - name: vimagepulljob.kb.io
    admissionReviewVersions:
      - v1
      - v1beta1
    clientConfig:
      service:
        name: kruise-webhook-service
        namespace: kruise-system
        path: /validate-apps-kruise-io-v1alpha1-imagepulljob
    failurePolicy: Fail
    rules:
      - apiGroups:
          - apps.kruise.io
        apiVersions:
          - v1alpha1
        operations:
          - CREATE
          - UPDATE
        resources:
          - imagepulljobs
    sideEffects: None
    timeoutSeconds: 30
  - name: vnodeimage.kb.io
    admissionReviewVersions:
      - v1
      - v1beta1
    clientConfig:
      service:
        name: kruise-webhook-service
        namespace: kruise-system
        path: /validate-apps-kruise-io-v1alpha1-nodeimage
    failurePolicy: Fail
    rules:
      - apiGroups:
          - apps.kruise.io
        apiVersions:
          - v1alpha1
        operations:
          - CREATE
          - UPDATE
        resources:
          - nodeimages
    sideEffects: None
    timeoutSeconds: 30
  - name: vpersistentpodstate.kb.io
    admissionReviewVersions:
      - v1
      - v1beta1
    clientConfig:
      service:
        name: kruise-webhook-service
        namespace: kruise-system
        path: /validate-apps-kruise-io-persistentpodstate
    failurePolicy: Fail
    rules:
      - apiGroups:
          - apps.kruise.io
        apiVersions:
          - v1alpha1
        operations:
          - CREATE
          - UPDATE
        resources:
          - persistentpodstates
    sideEffects: None
    timeoutSeconds: 30
  - name: vpodprobemarker.kb.io
    admissionReviewVersions:
      - v1
      - v1beta1
    clientConfig:
      service:
        name: kruise-webhook-service
        namespace: kruise-system
        path: /validate-apps-kruise-io-podprobemarker
    failurePolicy: Fail
    rules:
      - apiGroups:
          - apps.kruise.io
        apiVersions:
          - v1alpha1
        operations:
          - CREATE
          - UPDATE
        resources:
          - podprobemarkers
    sideEffects: None
    timeoutSeconds: 30
  - name: vpodunavailablebudget.kb.io
    admissionReviewVersions:
      - v1
      - v1beta1
    clientConfig:
      service:
        name: kruise-webhook-service
        namespace: kruise-system
        path: /validate-policy-kruise-io-podunavailablebudget
    failurePolicy: Fail
    rules:
      - apiGroups:
          - policy.kruise.io
        apiVersions:
          - v1alpha1
        operations:
          - CREATE
          - UPDATE
        resources:
          - podunavailablebudgets
    sideEffects: None
    timeoutSeconds: 30
  - name: vsidecarset.kb.io
    admissionReviewVersions:
      - v1
      - v1beta1
    clientConfig:
      service:
        name: kruise-webhook-service
        namespace: kruise-system
        path: /validate-apps-kruise-io-v1alpha1-sidecarset
    failurePolicy: Fail
    rules:
      - apiGroups:
          - apps.kruise.io
        apiVersions:
          - v1alpha1
        operations:
          - CREATE
          - UPDATE
        resources:
          - sidecarsets
    sideEffects: None
    timeoutSeconds: 30
  - name: vstatefulset.kb.io
    admissionReviewVersions:
      - v1
      - v1beta1
    clientConfig:
      service:
        name: kruise-webhook-service
        namespace: kruise-system
        path: /validate-apps-kruise-io-statefulset
    failurePolicy: Fail
    rules:
      - apiGroups:
          - apps.kruise.io
        apiVersions:
          - v1alpha1
          - v1beta1
        operations:
          - CREATE
          - UPDATE
          - DELETE
        resources:
          - statefulsets
    sideEffects: None
    timeoutSeconds: 30
  - name: vuniteddeployment.kb.io
    admissionReviewVersions:
      - v1
      - v1beta1
    clientConfig:
      service:
        name: kruise-webhook-service
        namespace: kruise-system
        path: /validate-apps-kruise-io-v1alpha1-uniteddeployment
    failurePolicy: Fail
    rules:
      - apiGroups:
          - apps.kruise.io
        apiVersions:
          - v1alpha1
        operations:
          - CREATE
          - UPDATE
          - DELETE
        resources:
          - uniteddeployments
    sideEffects: None
    timeoutSeconds: 30
