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
        rules-stand-alone:
          files: ["**/world/**", "!$test"]
          allow: [iter, math, slices, neonbreak/world$]
        terminal-knows-no-game:
          files: ["**/term/**", "**/input/**", "!$test"]
          deny:
            - {pkg: neonbreak/, desc: term and input know nothing about games}
        match-knows-only-worlds:
          files: ["**/internal/match/**", "!$test"]
          allow: [$gostd, neonbreak/world$]
        one-interface:
          files: ["**/internal/replay/**", "**/internal/room/**", "**/internal/store/**", "**/internal/export/**", "**/internal/host/**", "!$test"]
          deny:
            - {pkg: neonbreak/world/, desc: shared code knows a game only as a game.Game}
        readers-of-a-world:
          files: ["**/sound/**", "**/internal/bot/**", "**/internal/inspect/**", "!$test"]
          list-mode: lax
          allow: [neonbreak/world]
          deny:
            - {pkg: neonbreak/, desc: "sound, bot and inspect only read a world"}
        view:
          files: ["**/internal/view/**", "!$test"]
          list-mode: lax
          allow: [neonbreak/world, neonbreak/term]
          deny:
            - {pkg: neonbreak/, desc: view reads a world and draws on a canvas}
        levels:
          files: ["**/levels/**", "!$test"]
          list-mode: lax
          allow: [neonbreak/world, neonbreak/internal/tomlfile]
          deny:
            - {pkg: neonbreak/, desc: levels only builds specs}
        scenes-come-last:
          files: ["**/*.go", "!**/internal/cli/**", "!**/internal/host/**", "!$test"]
          deny:
            - {pkg: neonbreak/internal/app, desc: "data flows towards the scenes, not from them"}
            - {pkg: neonbreak/internal/host, desc: only the command line starts a server}
        test-rigs:
          files: ["**/*.go", "!$test"]
          deny:
            - {pkg: neonbreak/internal/termtest, desc: it is for tests}
            - {pkg: neonbreak/internal/worldtest, desc: it is for tests}
  exclusions:
    presets: [std-error-handling]

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
