
# shellcheck shell=sh
# shellcheck disable=SC2154 # This is a part of apply.sh, which sets the variables.
# decrypt FILE: applies a file that SOPS has encrypted. The clear text is only ever in memory and in pipes.
decrypt() {
  if ! grep -Eq '^sops:|"sops" *:' "$folder/$current/$1"; then
    echo "$1 holds a file that only Flux decrypts, so it is left to Flux"
    return
  fi
  command -v sops >/dev/null || refuse "$current/$1 is encrypted, and sops is not on the PATH. See https://getsops.io."
  # Flux checks no MAC, so its files may have been given a namespace since they were encrypted.
  ignore_mac=''
  if [ "$manager" = kustomize-controller ]; then ignore_mac=--ignore-mac; fi
  # A pipe straight from sops would hide its failure.
  clear=$(sops --decrypt $ignore_mac --output-type yaml "$folder/$current/$1") ||
    refuse "sops cannot decrypt $current/$1. Give it the key, as in SOPS_AGE_KEY_FILE."
  for index in $(printf '%s\n' "$clear" | awk 'NR == 1 { print 0 } /^---$/ { print ++n }'); do
    object=$(printf '%s\n' "$clear" | awk -v wanted="$index" '/^---$/ { n++; next } n == wanted')
    if printf '%s\n' "$object" | grep -q '^stringData:'; then object=$(as_stored); fi
    if [ -n "$object" ]; then with_object apply --server-side --force-conflicts; fi
  done
  unset clear object
}

with_object() {
  printf '%s\n' "$object" | kube "$@" --validate=strict --field-manager="$manager" -f -
}

# as_stored: the Secret with `data` for its `stringData`, from which a key that is removed would stay for good.
as_stored() {
  with_object replace --dry-run=server --output=yaml 2>/dev/null && return
  with_object apply --server-side --force-conflicts >/dev/null && with_object replace --dry-run=server --output=yaml
}
