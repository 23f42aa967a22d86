version: 2
updates:
  - package-ecosystem: maven
    directory: /
    schedule:
      interval: weekly
    groups:
      quarkus:
        patterns: ["io.quarkus*"]
  - package-ecosystem: github-actions
    directory: /
    schedule:
      interval: weekly
