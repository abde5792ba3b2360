apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: kruise-daemon
  namespace: kruise-system
  labels:
    control-plane: daemon
spec:
  minReadySeconds: 3
  updateStrategy:
    type: RollingUpdate
    rollingUpdate:
      maxUnavailable: "10%"
  selector:
    matchLabels:
      control-plane: daemon
  template:
    metadata:
      labels:
        control-plane: daemon
    spec:
      serviceAccountName: kruise-daemon
      hostNetwork: true
      dnsPolicy: ClusterFirstWithHostNet
      terminationGracePeriodSeconds: 10
      containers:
        - name: daemon
          command:
            - /kruise-daemon
          args:
            - --logtostderr=true
            - --v=4
            - --addr=:10221
            - --feature-gates=ImagePullJobGate=true
            - --socket-file=
            - --enable-pprof=true
            - --pprof-addr=localhost:10222
          livenessProbe:
            httpGet:
              path: /healthz
              port: 10221
              scheme: HTTP
            initialDelaySeconds: 60
            periodSeconds: 10
            timeoutSeconds: 1
            successThreshold: 1
            failureThreshold: 3
          resources:
            requests:
              cpu: "0"
              memory: "0"
            limits:
              cpu: "50m"
              memory: "128Mi"
          volumeMounts:
            - name: runtime-socket
              mountPath: /hostvarrun
              readOnly: true
          image: openkruise/kruise-manager:v1.7.2
          imagePullPolicy: Always
          env:
            - name: NODE_NAME
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: spec.nodeName
          securityContext:
            capabilities:
              drop:
                - all
              add:
                - NET_BIND_SERVICE
            allowPrivilegeEscalation: false
      volumes:
        - name: runtime-socket
          hostPath:
            path: /run/k3s
            type: ""
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - key: type
                    operator: NotIn
                    values:
                      - virtual-kubelet
      tolerations:
        - operator: Exists
