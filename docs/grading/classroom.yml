name: Autograding Tests
on: [push, repository_dispatch, workflow_dispatch]
permissions:
  contents: read
jobs:
  run-autograding-tests:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    if: github.actor != 'github-classroom[bot]'
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Mark the hand-in
        run: |
          # The tests and parlor are moved out, as they are no part of the student's work.
          mv .github/parlor .github/public "$RUNNER_TEMP"
          cd "$RUNNER_TEMP"
          chmod +x parlor
          ./parlor check --hand-in "$GITHUB_WORKSPACE" --total-time 10m --csv marks.csv public
      - name: Tell Classroom the points
        if: ${{ !cancelled() }}
        run: |
          cd "$RUNNER_TEMP"
          IFS=, read -r _ points most _ < <(tail -n 1 marks.csv)
          echo "::notice title=Autograding complete::Points $points/$most"
          echo "::notice title=Autograding report::{\"totalPoints\":$points,\"maxPoints\":$most}"
