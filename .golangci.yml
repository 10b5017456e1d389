version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - gocognit
    - intrange
    - nilerr
    - revive
    - thelper
    - unconvert
    - unparam
    - wastedassign
  settings:
    gocognit:
      min-complexity: 30
    revive:
      rules:
        - name: exported
        - name: package-comments
        - name: redefines-builtin-id
        - name: unused-parameter
        - name: unreachable-code
        - name: var-naming
    thelper:
      tb:
        name: false
    depguard:
      rules:
        world:
          files: ["**/world/**", "!$test"]
          allow: [iter, math, slices, neonbreak/world]
        terminal:
          files: ["**/term/**", "**/input/**", "!$test"]
          deny:
            - pkg: neonbreak/
              desc: term and input know nothing about games
        match:
          files: ["**/internal/match/**", "!$test"]
          allow: [$gostd, neonbreak/world$]
        inward:
          files: ["**/levels/**", "**/sound/**", "**/internal/view/**", "**/internal/bot/**", "**/internal/store/**", "!$test"]
          deny:
            - pkg: neonbreak/internal/app
              desc: data flows towards the scenes, not from them
            - pkg: neonbreak/internal/cli
              desc: only main calls the command line
  exclusions:
    presets: [std-error-handling]

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
