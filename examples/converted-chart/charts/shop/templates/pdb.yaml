{{- if .Values.podDisruptionBudget.enabled }}
{{- if lt (int .Values.replicaCount) 2 }}
{{- fail "a budget for one pod would block every drain: raise replicaCount" }}
{{- end }}
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: {{ include "shop.fullname" . }}
spec:
  minAvailable: {{ .Values.podDisruptionBudget.minAvailable }}
  selector:
    matchLabels:
      {{- include "shop.selectorLabels" . | nindent 6 }}
{{- end }}
