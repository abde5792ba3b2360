language: typescript
app: npm run --silent synth
# cdk8s deletes this path before the app runs. The app writes dist/ and links this name to it.
output: .cdk8s-out
