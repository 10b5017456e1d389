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
    - lll
    - nilerr
    - revive
    - thelper
    - unconvert
    - unparam
    - wastedassign
  settings:
    gocognit:
      min-complexity: 30
    lll:
      line-length: 120
      tab-width: 4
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
        # The rules have no clock, I/O or goroutine.
        world:
          files: ["**/world/**", "!$test"]
          allow:
            - cmp$
            - iter$
            - math$
            - math/bits$
            - slices$
            - strings$
            - neonbreak/world$
        # Bots must play alike on every CPU.
        bots:
          files: ["**/internal/game/bot/**", "!$test"]
          allow:
            - cmp
            - slices
            - neonbreak/world
        # The five top folders know nothing of internal/.
        top-folders:
          files: ["**/levels/**", "**/sound/**", "**/input/**", "**/term/**", "!$test"]
          deny:
            - {pkg: neonbreak/internal, desc: it is above the top folders}
        # The terminal and the keys know nothing of games.
        terminal:
          files: ["**/input/**", "**/term/**", "!$test"]
          deny:
            - {pkg: neonbreak/world, desc: it knows no game}
            - {pkg: neonbreak/levels, desc: it knows no game}
        # These link no terminal, drawing or sound.
        headless:
          files: ["**/internal/game/**", "**/internal/save/**", "**/internal/online/**", "!**/sshserver/**", "!$test"]
          allow:
            - $gostd
            - github.com/gofrs/flock
            - github.com/mattn/go-shellwords
            - golang.org/x/
            - modernc.org/sqlite
            - neonbreak/world
            - neonbreak/levels
            - neonbreak/input$
            - neonbreak/term/plain
            - neonbreak/internal/game
            - neonbreak/internal/save
            - neonbreak/internal/online
        # A local game needs no lobby.
        local:
          files: ["**/internal/game/**", "**/internal/save/**", "**/internal/front/**", "!$test"]
          deny:
            - {pkg: neonbreak/internal/online, desc: a game runs alike with and without a server}
        # Drawing knows no game.
        draw:
          files: ["**/internal/draw/**", "!$test"]
          allow:
            - $gostd
            - github.com/
            - neonbreak/world$
            - neonbreak/levels$
            - neonbreak/term
            - neonbreak/internal/game/format
            - neonbreak/internal/draw
        # A front may use the widgets, and nothing else of the app.
        front:
          files: ["**/internal/front/**", "!$test"]
          deny:
            - {pkg: neonbreak/internal/app$, desc: a front is given what it needs}
            - {pkg: neonbreak/internal/app/screens, desc: a front is given what it needs}
            - {pkg: neonbreak/internal/cli, desc: it is above}
        # The app knows a game only as a game.Game and a front.Front, and a server only by its wire types.
        app:
          files: ["**/internal/app/**", "!$test"]
          deny:
            - {pkg: neonbreak/world/, desc: ask game.Game}
            - {pkg: neonbreak/internal/front/arena, desc: ask fronts.Of}
            - {pkg: neonbreak/internal/front/push, desc: ask fronts.Of}
            - {pkg: neonbreak/internal/front/tanks, desc: ask fronts.Of}
            - {pkg: neonbreak/internal/online/lobby, desc: use online/wire}
            - {pkg: neonbreak/internal/online/netplay, desc: use online/wire}
            - {pkg: neonbreak/internal/cli, desc: it is above}
        # Test rigs are for tests.
        dev:
          files: ["**/*.go", "!**/internal/dev/**", "!$test"]
          deny:
            - {pkg: neonbreak/internal/dev, desc: it is for tests}
  exclusions:
    presets: [std-error-handling]

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
