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
        rules-stand-alone:
          files: ["**/world/**", "!$test"]
          allow: [cmp$, iter$, math$, math/bits$, slices$, neonbreak/world$]
        levels:
          files: ["**/levels/**", "!$test"]
          allow:
            - $gostd
            - neonbreak/world
            - neonbreak/levels/tomlfile
        leaves:
          files: ["**/term/plain/**", "**/levels/tomlfile/**", "**/internal/app/doctor/**", "!$test"]
          allow:
            - $gostd
            - github.com/
            - golang.org/
            - neonbreak/term/plain
        # These know nothing about games.
        terminal:
          files: ["**/term/**", "**/input/**", "**/term/wintty/**", "**/input/gamepad/**", "!$test"]
          allow:
            - $gostd
            - github.com/
            - golang.org/
            - neonbreak/term/plain
        sound:
          files: ["**/sound/**", "**/internal/front/inspect/**", "**/internal/game/format/**", "!$test"]
          allow:
            - $gostd
            - github.com/
            - golang.org/
            - neonbreak/world
        match:
          files: ["**/internal/game/match/**", "!$test"]
          allow:
            - context
            - slices
            - sync
            - time
            - neonbreak/world$
        # Bots must play alike on every CPU.
        bots:
          files: ["**/internal/game/bot/**", "!$test"]
          allow:
            - cmp
            - slices
            - neonbreak/world
        game:
          files: ["**/internal/game/**", "!$test"]
          allow:
            - $gostd
            - neonbreak/world
            - neonbreak/levels
            - neonbreak/internal/game/bot
            - neonbreak/internal/game/match
            - neonbreak/term/plain
        progress:
          files: ["**/internal/game/progress/**", "!$test"]
          allow:
            - $gostd
            - neonbreak/world
            - neonbreak/levels
            - neonbreak/internal/game/format
            - neonbreak/internal/game
        # These link no terminal, drawing or sound, and know a game only as a game.Game.
        headless:
          files: ["**/internal/game/replay/**", "**/internal/save/**", "**/internal/online/lobby/**", "!$test"]
          allow:
            - $gostd
            - github.com/gofrs/flock
            - neonbreak/world$
            - neonbreak/levels
            - neonbreak/internal/game
            - neonbreak/internal/game/match
            - neonbreak/term/plain
            - neonbreak/internal/game/progress
            - neonbreak/internal/game/replay
            - neonbreak/internal/save/scores
            - neonbreak/internal/save
            - neonbreak/levels/tomlfile
        # A link is headless too. It knows a server only as a room.Member, and ssh not at all.
        netplay:
          files: ["**/internal/online/netplay/**", "!$test"]
          allow:
            - $gostd
            - golang.org/x/time/rate
            - neonbreak/world$
            - neonbreak/levels
            - neonbreak/internal/game
            - neonbreak/internal/game/match
            - neonbreak/term/plain
            - neonbreak/internal/game/progress
            - neonbreak/internal/game/replay
            - neonbreak/internal/online/lobby
            - neonbreak/internal/save/scores
            - neonbreak/internal/save
        scores:
          files: ["**/internal/save/scores/**", "!$test"]
          allow:
            - $gostd
            - modernc.org/sqlite
            - github.com/gofrs/flock
            - neonbreak/world$
            - neonbreak/levels
            - neonbreak/internal/game
            - neonbreak/term/plain
            - neonbreak/internal/game/replay
            - neonbreak/internal/save
            - neonbreak/levels/tomlfile
        settings:
          files: ["**/internal/save/settings/**", "!$test"]
          allow:
            - $gostd
            - neonbreak/input
            - neonbreak/levels
            - neonbreak/term
            - neonbreak/term/plain
            - neonbreak/internal/save
            - neonbreak/levels/tomlfile
        # A scene is in world units, and its shapes are content. It knows no painter.
        scene:
          files: ["**/internal/draw/neon/**", "**/internal/draw/scene/**", "!$test"]
          allow:
            - $gostd
            - github.com/pelletier/go-toml/v2
            - neonbreak/levels$
            - neonbreak/term
            - neonbreak/world$
            - neonbreak/internal/draw/neon
        # Shared drawing knows no game.
        drawing:
          files: ["**/internal/draw/raster/**", "**/internal/draw/fx/**", "!$test"]
          allow:
            - $gostd
            - neonbreak/term
            - neonbreak/world$
            - neonbreak/internal/game/format
            - neonbreak/internal/draw/neon
            - neonbreak/internal/draw/raster
            - neonbreak/internal/draw/scene
        # Choosing a picture takes only their names and what the terminal has said.
        picture:
          files: ["**/internal/app/picture/**", "!$test"]
          allow:
            - $gostd
            - neonbreak/term
            - neonbreak/internal/draw/raster$
        # The image protocol knows nothing of this program.
        kitty:
          files: ["**/term/kitty/**", "!$test"]
          allow:
            - $gostd
            - github.com/charmbracelet/x/ansi
            - golang.org/x/sys
        # The widget kit knows no game and no screen.
        ui:
          files: ["**/internal/app/ui/**", "!$test"]
          allow:
            - $gostd
            - github.com/
            - neonbreak/input/gamepad
            - neonbreak/input
            - neonbreak/sound
            - neonbreak/term
            - neonbreak/world$
            - neonbreak/internal/draw/neon
            - neonbreak/term/plain
            - neonbreak/internal/draw/raster$
        fronts:
          files: ["**/internal/front/**", "!$test"]
          allow:
            - $gostd
            - github.com/charmbracelet/
            - neonbreak/input
            - neonbreak/levels
            - neonbreak/sound
            - neonbreak/term
            - neonbreak/world
            - neonbreak/internal/game/bot
            - neonbreak/internal/game/format
            - neonbreak/internal/front
            - neonbreak/internal/draw/fx
            - neonbreak/internal/game
            - neonbreak/internal/front/inspect
            - neonbreak/internal/draw/neon
            - neonbreak/term/plain
            - neonbreak/internal/game/progress
            - neonbreak/internal/draw/raster
            - neonbreak/internal/online/lobby
            - neonbreak/internal/draw/scene
            - neonbreak/internal/save/scores
            - neonbreak/internal/save/settings
            - neonbreak/internal/app/ui
        one-game-at-a-time:
          files: ["**/internal/app/screens/**", "**/internal/app/**", "**/internal/cli/export/**", "**/internal/online/sshserver/**", "!$test"]
          deny:
            - {pkg: neonbreak/world/, desc: shared code knows a game only as a game.Game and a front.Front}
            - {pkg: neonbreak/internal/front/arena, desc: ask fronts.Of}
            - {pkg: neonbreak/internal/front/push, desc: ask fronts.Of}
            - {pkg: neonbreak/internal/front/tanks, desc: ask fronts.Of}
        screens-come-late:
          files: ["**/*.go", "!**/internal/app/**", "!**/internal/cli/**", "!$test"]
          deny:
            - {pkg: neonbreak/internal/app/screens, desc: only the loop opens screens}
        the-loop-comes-last:
          files: ["**/*.go", "!**/internal/cli/**", "!**/internal/online/sshserver/**", "!$test"]
          deny:
            - {pkg: neonbreak/internal/app, desc: "a screen is given what it needs, never the app"}
            - {pkg: neonbreak/internal/online/sshserver, desc: only the command line starts a server}
        sqlite:
          files: ["**/*.go", "!**/internal/save/scores/**", "!$test"]
          deny:
            - {pkg: modernc.org/sqlite, desc: only scores has a database}
        test-rigs:
          files: ["**/*.go", "!$test"]
          deny:
            - {pkg: neonbreak/internal/dev/gametest, desc: it is for tests}
            - {pkg: neonbreak/internal/dev/golden, desc: it is for tests}
            - {pkg: neonbreak/internal/dev/termtest, desc: it is for tests}
            - {pkg: neonbreak/internal/dev/worldtest, desc: it is for tests}
  exclusions:
    presets: [std-error-handling]

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
