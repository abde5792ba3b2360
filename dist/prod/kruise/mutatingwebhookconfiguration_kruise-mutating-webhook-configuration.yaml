apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: kruise-mutating-webhook-configuration
  annotations:
    template: "[{\"name\":\"mpod.kb.io\",\"admissionReviewVersions\":[\"v1\",\"v1beta1\"],\"clientConfig\":{\"service\":{\"name\":\"kruise-webhook-service\",\"namespace\":\"kruise-system\",\"path\":\"/mutate-pod\"}},\"failurePolicy\":\"Fail\",\"namespaceSelector\":{\"matchExpressions\":[{\"key\":\"control-plane\",\"operator\":\"NotIn\",\"values\":[\"openkruise\"]},{\"key\":\"kubernetes.io/metadata.name\",\"operator\":\"NotIn\",\"values\":[\"kube-system\"]}]},\"rules\":[{\"apiGroups\":[\"\"],\"apiVersions\":[\"v1\"],\"operations\":[\"CREATE\"],\"resources\":[\"pods\"]}],\"sideEffects\":\"None\",\"timeoutSeconds\":30},{\"name\":\"madvancedcronjob.kb.io\",\"admissionReviewVersions\":[\"v1\",\"v1beta1\"],\"clientConfig\":{\"service\":{\"name\":\"kruise-webhook-service\",\"namespace\":\"kruise-system\",\"path\":\"/mutate-apps-kruise-io-v1alpha1-advancedcronjob\"}},\"failurePolicy\":\"Fail\",\"rules\":[{\"apiGroups\":[\"apps.kruise.io\"],\"apiVersions\":[\"v1alpha1\"],\"operations\":[\"CREATE\",\"UPDATE\"],\"resources\":[\"advancedcronjobs\"]}],\"sideEffects\":\"None\",\"timeoutSeconds\":30},{\"name\":\"mbroadcastjob.kb.io\",\"admissionReviewVersions\":[\"v1\",\"v1beta1\"],\"clientConfig\":{\"service\":{\"name\":\"kruise-webhook-service\",\"namespace\":\"kruise-system\",\"path\":\"/mutate-apps-kruise-io-v1alpha1-broadcastjob\"}},\"failurePolicy\":\"Fail\",\"rules\":[{\"apiGroups\":[\"apps.kruise.io\"],\"apiVersions\":[\"v1alpha1\"],\"operations\":[\"CREATE\",\"UPDATE\"],\"resources\":[\"broadcastjobs\"]}],\"sideEffects\":\"None\",\"timeoutSeconds\":30},{\"name\":\"mcloneset.kb.io\",\"admissionReviewVersions\":[\"v1\",\"v1beta1\"],\"clientConfig\":{\"service\":{\"name\":\"kruise-webhook-service\",\"namespace\":\"kruise-system\",\"path\":\"/mutate-apps-kruise-io-v1alpha1-cloneset\"}},\"failurePolicy\":\"Fail\",\"rules\":[{\"apiGroups\":[\"apps.kruise.io\"],\"apiVersions\":[\"v1alpha1\"],\"operations\":[\"CREATE\",\"UPDATE\"],\"resources\":[\"clonesets\"]}],\"sideEffects\":\"None\",\"timeoutSeconds\":30},{\"name\":\"mcontainerrecreaterequest.kb.io\",\"admissionReviewVersions\":[\"v1\",\"v1beta1\"],\"clientConfig\":{\"service\":{\"name\":\"kruise-webhook-service\",\"namespace\":\"kruise-system\",\"path\":\"/mutate-apps-kruise-io-v1alpha1-containerrecreaterequest\"}},\"failurePolicy\":\"Fail\",\"rules\":[{\"apiGroups\":[\"apps.kruise.io\"],\"apiVersions\":[\"v1alpha1\"],\"operations\":[\"CREATE\",\"UPDATE\"],\"resources\":[\"containerrecreaterequests\"]}],\"sideEffects\":\"None\",\"timeoutSeconds\":30},{\"name\":\"mdaemonset.kb.io\",\"admissionReviewVersions\":[\"v1\",\"v1beta1\"],\"clientConfig\":{\"service\":{\"name\":\"kruise-webhook-service\",\"namespace\":\"kruise-system\",\"path\":\"/mutate-apps-kruise-io-v1alpha1-daemonset\"}},\"failurePolicy\":\"Fail\",\"rules\":[{\"apiGroups\":[\"apps.kruise.io\"],\"apiVersions\":[\"v1alpha1\"],\"operations\":[\"CREATE\",\"UPDATE\"],\"resources\":[\"daemonsets\"]}],\"sideEffects\":\"None\",\"timeoutSeconds\":30},{\"name\":\"mimagelistpulljob.kb.io\",\"admissionReviewVersions\":[\"v1\",\"v1beta1\"],\"clientConfig\":{\"service\":{\"name\":\"kruise-webhook-service\",\"namespace\":\"kruise-system\",\"path\":\"/mutate-apps-kruise-io-v1alpha1-imagelistpulljob\"}},\"failurePolicy\":\"Fail\",\"rules\":[{\"apiGroups\":[\"apps.kruise.io\"],\"apiVersions\":[\"v1alpha1\"],\"operations\":[\"CREATE\",\"UPDATE\"],\"resources\":[\"imagelistpulljobs\"]}],\"sideEffects\":\"None\",\"timeoutSeconds\":30},{\"name\":\"mimagepulljob.kb.io\",\"admissionReviewVersions\":[\"v1\",\"v1beta1\"],\"clientConfig\":{\"service\":{\"name\":\"kruise-webhook-service\",\"namespace\":\"kruise-system\",\"path\":\"/mutate-apps-kruise-io-v1alpha1-imagepulljob\"}},\"failurePolicy\":\"Fail\",\"rules\":[{\"apiGroups\":[\"apps.kruise.io\"],\"apiVersions\":[\"v1alpha1\"],\"operations\":[\"CREATE\",\"UPDATE\"],\"resources\":[\"imagepulljobs\"]}],\"sideEffects\":\"None\",\"timeoutSeconds\":30},{\"name\":\"mnodeimage.kb.io\",\"admissionReviewVersions\":[\"v1\",\"v1beta1\"],\"clientConfig\":{\"service\":{\"name\":\"kruise-webhook-service\",\"namespace\":\"kruise-system\",\"path\":\"/mutate-apps-kruise-io-v1alpha1-nodeimage\"}},\"failurePolicy\":\"Fail\",\"rules\":[{\"apiGroups\":[\"apps.kruise.io\"],\"apiVersions\":[\"v1alpha1\"],\"operations\":[\"CREATE\",\"UPDATE\"],\"resources\":[\"nodeimages\"]}],\"sideEffects\":\"None\",\"timeoutSeconds\":30},{\"name\":\"msidecarset.kb.io\",\"admissionReviewVersions\":[\"v1\",\"v1beta1\"],\"clientConfig\":{\"service\":{\"name\":\"kruise-webhook-service\",\"namespace\":\"kruise-system\",\"path\":\"/mutate-apps-kruise-io-v1alpha1-sidecarset\"}},\"failurePolicy\":\"Fail\",\"rules\":[{\"apiGroups\":[\"apps.kruise.io\"],\"apiVersions\":[\"v1alpha1\"],\"operations\":[\"CREATE\",\"UPDATE\"],\"resources\":[\"sidecarsets\"]}],\"sideEffects\":\"None\",\"timeoutSeconds\":30},{\"name\":\"mstatefulset.kb.io\",\"admissionReviewVersions\":[\"v1\",\"v1beta1\"],\"clientConfig\":{\"service\":{\"name\":\"kruise-webhook-service\",\"namespace\":\"kruise-system\",\"path\":\"/mutate-apps-kruise-io-statefulset\"}},\"failurePolicy\":\"Fail\",\"rules\":[{\"apiGroups\":[\"apps.kruise.io\"],\"apiVersions\":[\"v1alpha1\",\"v1beta1\"],\"operations\":[\"CREATE\",\"UPDATE\"],\"resources\":[\"statefulsets\"]}],\"sideEffects\":\"None\",\"timeoutSeconds\":30},{\"name\":\"muniteddeployment.kb.io\",\"admissionReviewVersions\":[\"v1\",\"v1beta1\"],\"clientConfig\":{\"service\":{\"name\":\"kruise-webhook-service\",\"namespace\":\"kruise-system\",\"path\":\"/mutate-apps-kruise-io-v1alpha1-uniteddeployment\"}},\"failurePolicy\":\"Fail\",\"rules\":[{\"apiGroups\":[\"apps.kruise.io\"],\"apiVersions\":[\"v1alpha1\"],\"operations\":[\"CREATE\",\"UPDATE\"],\"resources\":[\"uniteddeployments\"]}],\"sideEffects\":\"None\",\"timeoutSeconds\":30}]"
webhooks:
  - name: mpod.kb.io
    admissionReviewVersions:
      - v1
      - v1beta1
    clientConfig:
      service:
        name: kruise-webhook-service
        namespace: kruise-system
        path: /mutate-pod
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
          - pods
    sideEffects: None
    timeoutSeconds: 30
  - name: madvancedcronjob.kb.io
    admissionReviewVersions:
      - v1
      - v1beta1
    clientConfig:
      service:
        name: kruise-webhook-service
        namespace: kruise-system
        path: /mutate-apps-kruise-io-v1alpha1-advancedcronjob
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
  - name: mbroadcastjob.kb.io
    admissionReviewVersions:
      - v1
      - v1beta1
    clientConfig:
      service:
        name: kruise-webhook-service
        namespace: kruise-system
        path: /mutate-apps-kruise-io-v1alpha1-broadcastjob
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
  - name: mcloneset.kb.io
    admissionReviewVersions:
      - v1
      - v1beta1
    clientConfig:
      service:
        name: kruise-webhook-service
        namespace: kruise-system
        path: /mutate-apps-kruise-io-v1alpha1-cloneset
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
          - clonesets
    sideEffects: None
    timeoutSeconds: 30
  - name: mcontainerrecreaterequest.kb.io
    admissionReviewVersions:
      - v1
      - v1beta1
    clientConfig:
      service:
        name: kruise-webhook-service
        namespace: kruise-system
        path: /mutate-apps-kruise-io-v1alpha1-containerrecreaterequest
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
          - containerrecreaterequests
    sideEffects: None
    timeoutSeconds: 30
  - name: mdaemonset.kb.io
    admissionReviewVersions:
      - v1
      - v1beta1
    clientConfig:
      service:
        name: kruise-webhook-service
        namespace: kruise-system
        path: /mutate-apps-kruise-io-v1alpha1-daemonset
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
  - name: mimagelistpulljob.kb.io
    admissionReviewVersions:
      - v1
      - v1beta1
    clientConfig:
      service:
        name: kruise-webhook-service
        namespace: kruise-system
        path: /mutate-apps-kruise-io-v1alpha1-imagelistpulljob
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
  - name: mimagepulljob.kb.io
    admissionReviewVersions:
      - v1
      - v1beta1
    clientConfig:
      service:
        name: kruise-webhook-service
        namespace: kruise-system
        path: /mutate-apps-kruise-io-v1alpha1-imagepulljob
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
  - name: mnodeimage.kb.io
    admissionReviewVersions:
      - v1
      - v1beta1
    clientConfig:
      service:
        name: kruise-webhook-service
        namespace: kruise-system
        path: /mutate-apps-kruise-io-v1alpha1-nodeimage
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
  - name: msidecarset.kb.io
    admissionReviewVersions:
      - v1
      - v1beta1
    clientConfig:
      service:
        name: kruise-webhook-service
        namespace: kruise-system
        path: /mutate-apps-kruise-io-v1alpha1-sidecarset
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
  - name: mstatefulset.kb.io
    admissionReviewVersions:
      - v1
      - v1beta1
    clientConfig:
      service:
        name: kruise-webhook-service
        namespace: kruise-system
        path: /mutate-apps-kruise-io-statefulset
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
        resources:
          - statefulsets
    sideEffects: None
    timeoutSeconds: 30
  - name: muniteddeployment.kb.io
    admissionReviewVersions:
      - v1
      - v1beta1
    clientConfig:
      service:
        name: kruise-webhook-service
        namespace: kruise-system
        path: /mutate-apps-kruise-io-v1alpha1-uniteddeployment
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
          - uniteddeployments
    sideEffects: None
    timeoutSeconds: 30
