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
          allow: [iter$, math$, math/bits$, slices$, neonbreak/world$]
        terminal-knows-no-game:
          files: ["**/term/**", "**/input/**", "!$test"]
          deny:
            - {pkg: neonbreak/, desc: term and input know nothing about games}
        match:
          files: ["**/internal/match/**", "!$test"]
          allow: [context, slices, sync, time, neonbreak/world$]
        bots-play-alike-everywhere:
          files: ["**/internal/bot/**", "!$test"]
          allow: [cmp, slices, neonbreak/world]
        view-only-draws:
          files: ["**/internal/view/**", "!$test"]
          allow: [fmt, image$, math$, slices, strconv, strings, neonbreak/term, neonbreak/world]
        readers-of-a-world:
          files: ["**/sound/**", "**/internal/inspect/**", "!$test"]
          allow: [$gostd, github.com/, golang.org/, neonbreak/world]
        leaves:
          files: ["**/internal/plain/**", "**/internal/tomlfile/**", "**/internal/doctor/**", "!$test"]
          allow: [$gostd, github.com/, golang.org/, neonbreak/internal/plain]
        levels:
          files: ["**/levels/**", "!$test"]
          allow: [$gostd, neonbreak/internal/tomlfile, neonbreak/world]
        # These five know a game only as a game.Game, so "world$" leaves out each game's rules.
        replay:
          files: ["**/internal/replay/**", "!$test"]
          allow: [$gostd, neonbreak/world$, neonbreak/levels, neonbreak/internal/game, neonbreak/internal/plain,
            neonbreak/internal/tomlfile]
        store:
          files: ["**/internal/store/**", "!$test"]
          allow: [$gostd, modernc.org/sqlite, neonbreak/world$, neonbreak/levels, neonbreak/input, neonbreak/term,
            neonbreak/internal/game, neonbreak/internal/plain, neonbreak/internal/replay, neonbreak/internal/tomlfile]
        room:
          files: ["**/internal/room/**", "!$test"]
          allow: [$gostd, neonbreak/world$, neonbreak/levels, neonbreak/internal/game, neonbreak/internal/match,
            neonbreak/internal/plain, neonbreak/internal/replay, neonbreak/internal/store]
        export:
          files: ["**/internal/export/**", "!$test"]
          allow: [$gostd, github.com/, golang.org/, neonbreak/world$, neonbreak/sound, neonbreak/term,
            neonbreak/internal/replay, neonbreak/internal/store, neonbreak/internal/view]
        host:
          files: ["**/internal/host/**", "!$test"]
          allow: [$gostd, github.com/, golang.org/, neonbreak/sound, neonbreak/term, neonbreak/internal/app,
            neonbreak/internal/replay, neonbreak/internal/room, neonbreak/internal/store]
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
