# Replays a folder of scenarios under a table's house rules, through nbval.
# For your club: copy this file into your repository, and change the three values below.
name: Scenarios

on: [push, pull_request]

permissions:
  contents: read

env:
  # Where rules-tutor comes from: "." in its own checkout, else git+<the URL you cloned it from>.
  TUTOR: "."
  SCENARIOS: scenarios
  # Your house-rules file, or "" to play by the book.
  HOUSE_RULES: ""

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Install
        run: python -m pip install "$TUTOR" nbval
      - name: Replay the scenarios
        run: |
          export RULES_TUTOR_SCENARIOS="$PWD/$SCENARIOS"
          export RULES_TUTOR_HOUSE_RULES="${HOUSE_RULES:+$PWD/$HOUSE_RULES}"
          rules-tutor notebooks "$RUNNER_TEMP/tutor"
          cd "$RUNNER_TEMP/tutor/notebooks/checks"
          python -m pytest --nbval-lax your-scenarios.ipynb
