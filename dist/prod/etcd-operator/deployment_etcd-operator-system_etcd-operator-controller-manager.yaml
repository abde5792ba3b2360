apiVersion: apps/v1
kind: Deployment
metadata:
  name: etcd-operator-controller-manager
  namespace: etcd-operator-system
  labels:
    app.kubernetes.io/name: etcd-operator
    app.kubernetes.io/instance: etcd-operator
    app.kubernetes.io/version: v0.4.2
spec:
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: etcd-operator
      app.kubernetes.io/instance: etcd-operator
  template:
    metadata:
      labels:
        app.kubernetes.io/name: etcd-operator
        app.kubernetes.io/instance: etcd-operator
        app.kubernetes.io/version: v0.4.2
        helm.sh/chart: etcd-operator-0.4.2
        app.kubernetes.io/managed-by: Helm
    spec:
      serviceAccountName: etcd-operator-controller-manager
      terminationGracePeriodSeconds: 10
      containers:
        - name: etcd-operator
          image: ghcr.io/aenix-io/etcd-operator:v0.4.2
          imagePullPolicy: IfNotPresent
          args:
            - --health-probe-bind-address=:8081
            - --metrics-bind-address=127.0.0.1:8080
            - --leader-elect
          ports:
            - name: webhook-server
              containerPort: 9443
              protocol: TCP
          livenessProbe:
            httpGet:
              path: /healthz
              port: 8081
            initialDelaySeconds: 15
            periodSeconds: 20
          readinessProbe:
            httpGet:
              path: /readyz
              port: 8081
            initialDelaySeconds: 5
            periodSeconds: 10
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
          env:
            - name: POD_NAMESPACE
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.namespace
          volumeMounts:
            - name: cert
              mountPath: /tmp/k8s-webhook-server/serving-certs
              readOnly: true
        - name: kube-rbac-proxy
          image: quay.io/brancz/kube-rbac-proxy:v0.18.1
          imagePullPolicy: IfNotPresent
          args:
            - --secure-listen-address=0.0.0.0:8443
            - --upstream=http://127.0.0.1:8080/
            - --logtostderr=true
            - --v=0
          ports:
            - name: https
              containerPort: 8443
              protocol: TCP
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
      volumes:
        - name: cert
          secret:
            secretName: webhook-server-cert
            defaultMode: 420
