#!/bin/bash
# Fills the Secrets of a bucket's web interface.

await_secret() {
  local found
  found=$(find_object Secret "$1")
  if [[ -z $found ]]; then echo "Waiting for the Secret $1."; fi
  while [[ -z $found ]]; do
    sleep 2
    found=$(find_object Secret "$1")
  done
}

# Prints KEY of the Secret NAME; nothing if it has no such key.
secret_key() {
  kubectl get secret "$1" --namespace "$POD_NAMESPACE" --output "jsonpath={.data.$2}" | base64 -d
}

# require VALUE WHAT
require() {
  if [[ -z $1 ]]; then
    echo "$2 is missing or empty." >&2
    return 1
  fi
}

# Fills the keys that the pod reads from the Secret that the object store wrote.
credentials_from() {
  local source=$1 info
  await_secret "$source"
  info=$(secret_key "$source" BucketInfo)

  # copy_field FIELD KEY [PREFIX TO DROP]
  copy_field() {
    local value
    # jq's own messages may quote a key.
    value=$(printf %s "$info" | jq -r ".$1 | strings" 2>/dev/null) || value=''
    value=${value#"${3-}"}
    require "$value" "$1 in BucketInfo of the Secret $source"
    printf %s "$value" >"$2"
  }
  copy_field spec.secretS3.accessKeyID accessKey
  copy_field spec.secretS3.accessSecretKey secretKey
  copy_field spec.secretS3.endpoint endpoint https://
  copy_field spec.bucketName bucketName
}

# Fills the line that has nginx ask for the bucket's keys. The image has no
# bcrypt; a fast hash is enough for a key that the store drew at random.
htpasswd_from() {
  local user key salt digest bytes='' hash i
  await_secret "$1"
  user=$(secret_key "$1" accessKey)
  key=$(secret_key "$1" secretKey)
  require "$user" "accessKey of the Secret $1"
  require "$key" "secretKey of the Secret $1"
  salt=$(random_text 16)
  digest=$(printf %s "$key$salt" | sha1sum)
  for ((i = 0; i < 40; i += 2)); do bytes+="\\x${digest:i:2}"; done
  hash=$(printf %b%s "$bytes" "$salt" | base64)
  printf '%s:{SSHA}%s\n' "$user" "$hash" >auth
}
