#!/bin/bash
# security_config FOLDER ROLE...
# Fills security.toml: a new key that signs writes, and each role's certificate.
security_config() {
  local folder=$1 key role
  shift
  key=$(random_text 48)
  {
    printf '[jwt.signing]\nkey = "%s"\n\n' "$key"
    printf '[grpc]\nca = "%s"\n\n' "$folder/ca/tls.crt"
    for role; do
      printf '[grpc.%s]\ncert = "%s"\nkey = "%s"\n\n' "$role" "$folder/$role/tls.crt" "$folder/$role/tls.key"
    done
    printf '[https.client]\nenabled = false\n\n'
    printf '[https.volume]\ncert = ""\nkey = ""\n'
  } >security.toml
}
