name: Deploy

on:
  workflow_dispatch:
    inputs:
      access:
        description: Who may call the API
        type: choice
        options: [iam, public]
        default: iam

permissions: {}

concurrency: deploy

jobs:
  deploy:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    environment: production
    permissions:
      contents: read
      id-token: write
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - uses: aws-actions/setup-sam@v3
        with:
          use-installer: true
      # Built before signing in, so that no build plugin runs with the account's credentials.
      - run: ./mvnw -B package -Dnative -Dquarkus.native.container-build=true
      - uses: aws-actions/configure-aws-credentials@v6
        with:
          role-to-assume: ${{ vars.AWS_DEPLOY_ROLE }}
          aws-region: ${{ vars.AWS_REGION }}
      - run: infra/deploy --no-build "Access=$ACCESS"
        env:
          ACCESS: ${{ inputs.access }}
