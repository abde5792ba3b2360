/** What charts in the wild do, each as the `spec` of one object. */
import { HEAD, type Files } from './support';

export interface Idiom {
  readonly spec: string;
  readonly helpers?: string;
}

const VALUES = 'on1: true\non2: false\nword: plain\ncount: 3\nmap: {}\nlist: []\nrows: []\nnested:\n  word: ""\n';

export const INPUTS = [
  {},
  { on1: false, on2: true, word: '80', count: 2_000_000, map: { b: 'x', a: '1' }, list: ['1', 'b c'] },
  { on2: true, word: 'yes', count: 0, rows: [{ name: 'a', port: 1 }, { name: 'b' }], nested: { word: 'deep' } },
  { on1: false, word: '', count: null, list: ['a'], map: { on: 'y' }, rows: [{ name: '7' }] },
];

export function chartOfIdioms(idioms: Record<string, Idiom>): Files {
  const files = Object.values(idioms).flatMap(({ spec, helpers = '' }, index) => [
    [`templates/thing${index}.yaml`, `${HEAD}spec:${spec.replaceAll('"own.', `"own${index}.`)}\n`],
    [`templates/_thing${index}.tpl`, helpers.replaceAll('"own.', `"own${index}.`)],
  ]);
  return { 'values.yaml': VALUES, ...Object.fromEntries(files) };
}

export const AS_OBJECTS: Record<string, Idiom> = {
  'a value without quotes gets its type from YAML': {
    spec: `
  bare: {{ .Values.word }}
  quoted: {{ .Values.word | quote }}
  large: "{{ .Values.count }}"
  whole: "{{ int .Values.count }}"`,
  },
  'a key with nothing under it is null': {
    spec: `
  list:
    {{- range .Values.list }}
    - {{ . }}
    {{- end }}
  map:
    {{- if .Values.on2 }}
    a: 1
    {{- end }}`,
  },
  'of two equal keys the later counts, unless it is left out': {
    spec: `
  a: first
  {{- with .Values.map }}
  {{- toYaml . | nindent 2 }}
  {{- end }}
  {{- if .Values.on1 }}
  a: last
  {{- end }}`,
  },
  'conditions within conditions': {
    spec: `
  first: 1
  {{- if .Values.on2 }}
  {{- if .Values.word }}
  word: {{ .Values.word }}
  {{- end }}
  {{- end }}`,
  },
  'a branch ends one entry and starts another': {
    spec: `
  labels:
    a: b
  {{- if .Values.on1 }}
    c: d
  annotations:
    e: f
  {{- end }}`,
  },
  'a helper is both an object and a text': {
    spec: `
  labels: {{- include "own.labels" . | nindent 4 }}
  hash: {{ include "own.labels" . | sha256sum }}`,
    helpers: '{{- define "own.labels" -}}\napp: {{ .Values.word }}\nrelease: {{ .Release.Name }}\n{{- end }}',
  },
  'a helper takes a dict': {
    spec: `
  {{- range .Values.rows }}
  {{ .name }}: {{ include "own.address" (dict "row" . "scheme" "http" "root" $) }}
  {{- end }}`,
    helpers: '{{ define "own.address" }}{{ .scheme }}://{{ .row.name }}.{{ .root.Release.Namespace }}{{ end }}',
  },
  'a helper calls itself': {
    spec: `
  flat: {{ include "own.flat" .Values.nested | quote }}`,
    helpers: `{{ define "own.flat" }}{{ range $k, $v := . }}{{ $k }}={{ if kindIs "map" $v }}{{ include "own.flat" $v }}{{ else }}{{ $v }}{{ end }};{{ end }}{{ end }}`,
  },
  'a list is built in a variable': {
    spec: `
  {{- $names := list }}
  {{- range .Values.rows }}
  {{- if not .port }}{{ continue }}{{ end }}
  {{- $names = append $names .name }}
  {{- end }}
  names: {{ toJson $names }}`,
  },
  'a map is changed after it was printed': {
    spec: `
  {{- $own := dict "a" 1 }}
  before: {{ toJson $own }}
  {{- if .Values.on1 }}
  after: {{ toJson (set $own "b" 2) }}
  {{- end }}`,
  },
  'a map is changed around the helper that reads it': {
    spec: `
  {{- $own := dict "a" 1 }}
  inner:
    {{- $_ := set $own "extra" .Values.word }}
    with: {{ include "own.labels" $own | nindent 6 }}
    {{- $_ := unset $own "extra" }}
  without: {{ include "own.labels" $own | nindent 4 }}`,
    helpers: '{{- define "own.labels" -}}\nextra: {{ .extra | default "none" }}\n{{- end }}',
  },
  'a variable is assigned between the lines that print it': {
    spec: `
  {{- $n := 1 }}
  list:
    - {{ $n }}
    {{- $n = 2 }}
    {{- if .Values.on1 }}
    - {{ $n }}
    {{- end }}
    {{- $n = 3 }}
    - {{ $n }}`,
  },
  'a key stands only if one of its values does': {
    spec: `
  first: 1
  {{- if or .Values.word .Values.map }}
  outer:
  {{- end }}
    {{- with .Values.map }}
    {{- toYaml . | nindent 4 }}
    {{- end }}
    {{- if eq .Values.word "80" }}
    other: 1
    {{- else if eq .Values.word "yes" }}
    inner: 1
    {{- end }}`,
  },
  'all values are read as a map': {
    spec: `
  word: {{ dig "nested" "word" "none" .Values.AsMap | quote }}`,
  },
  'a block scalar holds a loop': {
    spec: `
  script: |
    # kept
    {{- range $i, $word := .Values.list }}
    echo {{ $i }} {{ $word }}
    {{- end }}
  after: 1`,
  },
  'the same value is compared again and again': {
    spec: `
  {{- if eq .Values.word "80" }}
  a: {{ eq .Values.word "yes" }}
  {{- else if eq .Values.word "yes" }}
  b: {{ ne .Values.word "80" }}
  {{- end }}`,
  },
  'constants go into printf': {
    spec: `
  name: {{ printf "%s-%s-%d" .Release.Name "a\`b" 2 }}`,
  },
  'a variable is set inside parentheses': {
    spec: `
  first: 1
  {{- if ($word := .Values.word) }}
  word: {{ $word | quote }}
  {{- end }}`,
  },
  'a block scalar ends its document with a comment': {
    spec: `
  script: |-
    run
    # kept
---
${HEAD}spec: {}`,
  },
  'a comment sets a variable': {
    spec: `
  # {{ $word := .Values.word }}is set here
  word: {{ $word | quote }}`,
  },
  'a missing value goes through a helper and toYaml': {
    spec: `
  mounts: {{- include "own.mounts" . | fromYamlArray | toYaml | nindent 4 }}`,
    helpers: '{{ define "own.mounts" }}- path: {{ .Values.nested.path }}{{ end }}',
  },
  'a helper is given the chart for a variable that nothing reads': {
    spec: `
  word: {{ include "own.word" . }}`,
    helpers:
      '{{ define "own.word" }}{{ $a := 1 }}{{ if .Values.on1 }}{{ $a = print $a .Values.word }}{{ end }}word{{ end }}',
  },
  'a branch that no input enters calls a function wrongly': {
    spec: `
  first: 1
  {{- if eq .Values.word "never" }}
  a: {{ and not .Values.on1 .Values.on2 }}
  b: {{ upper .Values.word "more" | quote }}
  {{- end }}`,
  },
};

export const AS_TEXT: Record<string, Idiom> = {
  'an anchor': { spec: '\n  a: &one\n    word: {{ .Values.word }}\n  b: *one' },
  'a loop that is left': {
    spec: `
  names:
    {{- range .Values.rows }}
    - {{ .name }}
    {{- if .port }}{{ break }}{{ end }}
    {{- end }}`,
  },
  'an indentation that is computed': {
    spec: `
  map:
    {{- toYaml .Values.map | nindent (ternary 4 6 .Values.on1) }}`,
  },
};
