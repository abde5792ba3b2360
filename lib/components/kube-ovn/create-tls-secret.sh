#!/bin/bash
# Creates the Secret SECRET_NAME in POD_NAMESPACE: a CA, and the one certificate
# that OVN's servers and clients share. An existing Secret is never touched.
set -euo pipefail

find_secret() {
  kubectl get secret "$SECRET_NAME" --namespace "$POD_NAMESPACE" --ignore-not-found --output name
}

# An assignment, so that a failed lookup ends the script instead of reading as "absent".
found=$(find_secret)
if [[ -n $found ]]; then
  echo "Secret $SECRET_NAME exists; leaving it alone."
  exit 0
fi

umask 077
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# With a configuration of our own, the image's defaults add no extensions.
cat >openssl.cnf <<'CONFIG'
[req]
distinguished_name = subject
[subject]
[authority]
basicConstraints = critical, CA:TRUE
keyUsage = critical, digitalSignature, keyCertSign
subjectKeyIdentifier = hash
[peer]
basicConstraints = critical, CA:FALSE
keyUsage = critical, digitalSignature, keyEncipherment
extendedKeyUsage = serverAuth, clientAuth
authorityKeyIdentifier = keyid
CONFIG

openssl genrsa -out cakey 2048
openssl req -config openssl.cnf -new -x509 -sha256 -days 3650 -extensions authority \
  -subj /CN=ovn-ca -key cakey -out cacert
openssl genrsa -out key 2048
openssl req -config openssl.cnf -new -subj /CN=ovn -key key -out request
openssl x509 -req -sha256 -days 3650 -extfile openssl.cnf -extensions peer \
  -CA cacert -CAkey cakey -CAcreateserial -CAserial serial -in request -out cert

if ! kubectl create secret generic "$SECRET_NAME" --namespace "$POD_NAMESPACE" \
  --from-file=cacert --from-file=cert --from-file=key; then
  # Another run may have created it since the lookup.
  found=$(find_secret)
  [[ -n $found ]]
fi
