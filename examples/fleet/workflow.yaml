# A GitHub Actions workflow for a GitOps repository: copy it to .github/workflows/.
# It fails when dist/ is stale, and keeps one comment on the pull request with what each cluster would see.
name: groundwork
on: pull_request

permissions:
  contents: read
  pull-requests: write

jobs:
  review:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - run: npm ci
      - run: npx --no -- groundwork synth --check
      - name: Compare with the base branch
        env:
          BASE: ${{ github.event.pull_request.base.sha }}
        run: |
          side() { if git cat-file -e "$1:$2" 2>/dev/null; then echo "$1:$2"; else echo /dev/null; fi; }
          for cluster in $( (git ls-tree -d --name-only "$BASE" dist/; git ls-tree -d --name-only HEAD dist/) | sort -u); do
            printf '\n## %s\n\n' "$cluster"
            # Exit code 1 means differences, which are what a pull request is for.
            npx --no -- groundwork diff "$(side "$BASE" "$cluster")" "$(side HEAD "$cluster")" --format markdown || [ $? -eq 1 ]
          done >"$RUNNER_TEMP/diff.md"
          cat "$RUNNER_TEMP/diff.md" >>"$GITHUB_STEP_SUMMARY"
      - name: Post the diff
        # A fork's token cannot write comments. The step summary has the same text.
        if: github.event.pull_request.head.repo.full_name == github.repository
        env:
          GH_TOKEN: ${{ github.token }}
          PULL_REQUEST: ${{ github.event.pull_request.number }}
        run: gh pr comment "$PULL_REQUEST" --body-file "$RUNNER_TEMP/diff.md" --edit-last --create-if-none
