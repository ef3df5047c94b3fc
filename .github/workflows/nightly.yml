name: nightly

on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  shard:
    runs-on: ubuntu-latest
    container: debian:12
    strategy:
      fail-fast: false
      matrix:
        include:
          - { shard: 1, program: tribeam_coverage }
          - { shard: 2, program: tribeam }
          - { shard: 3, program: tribeam }
          - { shard: 4, program: tribeam }
    steps:
      - run: apt-get update && apt-get install -y make git ca-certificates
      - uses: actions/checkout@v4
      - run: make coverage
      - run: >
          build/${{ matrix.program }} regress --suite nightly --seed ${{ github.run_number }}
          --shard ${{ matrix.shard }}/4 --out shard${{ matrix.shard }}
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: shard${{ matrix.shard }}
          path: shard${{ matrix.shard }}

  hardware:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y make git ca-certificates
      - uses: actions/checkout@v4
      - run: make prove synthesize

  mutants:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y make git ca-certificates
      - uses: actions/checkout@v4
      - run: make mutant
      - run: scripts/mutate --count 200 --jobs "$(nproc)" --seed ${{ github.run_number }} --minutes 45

  report:
    needs: shard
    if: always()
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y make git ca-certificates
      - uses: actions/checkout@v4
      - run: make
      - uses: actions/download-artifact@v4
        with:
          pattern: shard*
          path: shards
      - run: build/tribeam regress merge shards/* --out report
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: report
          path: report
