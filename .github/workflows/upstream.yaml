name: upstream
on:
  schedule:
    - cron: '17 4 * * 1'
  workflow_dispatch:

permissions:
  contents: read

jobs:
  parity:
    strategy:
      fail-fast: false
      matrix:
        chart: [cilium, kube-ovn, kruise, etcd-operator]
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    env:
      CHART: ${{ matrix.chart }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - uses: azure/setup-helm@v4
        with:
          version: v3.19.0
      - run: npm ci
      - name: Pull the charts, and fail on a version that has no row
        run: npm run upstream -- "$RUNNER_TEMP/charts" --pull --dry-run --only "$CHART"
      - name: Compare each version with its chart
        if: ${{ !cancelled() }}
        # Each run draws other inputs.
        run: npm run parity -- "$RUNNER_TEMP/charts" --count 25 --seed "$GITHUB_RUN_NUMBER" --only "$CHART"
      - uses: actions/upload-artifact@v4
        if: ${{ failure() }}
        with:
          name: inputs-${{ matrix.chart }}
          path: .cache/parity/
          include-hidden-files: true
          if-no-files-found: ignore
