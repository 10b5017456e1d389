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
            - neonbreak/internal/tomlfile
        leaves:
          files: ["**/internal/plain/**", "**/internal/tomlfile/**", "**/internal/doctor/**", "!$test"]
          allow:
            - $gostd
            - github.com/
            - golang.org/
            - neonbreak/internal/plain
        # These know nothing about games.
        terminal:
          files: ["**/term/**", "**/input/**", "**/internal/wintty/**", "**/internal/gamepad/**", "!$test"]
          allow:
            - $gostd
            - github.com/
            - golang.org/
            - neonbreak/internal/plain
        sound:
          files: ["**/sound/**", "**/internal/inspect/**", "**/internal/format/**", "!$test"]
          allow:
            - $gostd
            - github.com/
            - golang.org/
            - neonbreak/world
        match:
          files: ["**/internal/match/**", "!$test"]
          allow:
            - context
            - slices
            - sync
            - time
            - neonbreak/world$
        # Bots must play alike on every CPU.
        bots:
          files: ["**/internal/bot/**", "!$test"]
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
            - neonbreak/internal/bot
            - neonbreak/internal/match
            - neonbreak/internal/plain
        progress:
          files: ["**/internal/progress/**", "!$test"]
          allow:
            - $gostd
            - neonbreak/world
            - neonbreak/levels
            - neonbreak/internal/format
            - neonbreak/internal/game
        # These link no terminal, drawing or sound, and know a game only as a game.Game.
        headless:
          files: ["**/internal/replay/**", "**/internal/store/**", "**/internal/room/**", "!$test"]
          allow:
            - $gostd
            - github.com/gofrs/flock
            - neonbreak/world$
            - neonbreak/levels
            - neonbreak/internal/game
            - neonbreak/internal/match
            - neonbreak/internal/plain
            - neonbreak/internal/progress
            - neonbreak/internal/replay
            - neonbreak/internal/scores
            - neonbreak/internal/store
            - neonbreak/internal/tomlfile
        # A link is headless too. It knows a server only as a room.Member, and ssh not at all.
        netplay:
          files: ["**/internal/netplay/**", "!$test"]
          allow:
            - $gostd
            - golang.org/x/time/rate
            - neonbreak/world$
            - neonbreak/levels
            - neonbreak/internal/game
            - neonbreak/internal/match
            - neonbreak/internal/plain
            - neonbreak/internal/progress
            - neonbreak/internal/replay
            - neonbreak/internal/room
            - neonbreak/internal/scores
            - neonbreak/internal/store
        scores:
          files: ["**/internal/scores/**", "!$test"]
          allow:
            - $gostd
            - modernc.org/sqlite
            - github.com/gofrs/flock
            - neonbreak/world$
            - neonbreak/levels
            - neonbreak/internal/game
            - neonbreak/internal/plain
            - neonbreak/internal/replay
            - neonbreak/internal/store
            - neonbreak/internal/tomlfile
        settings:
          files: ["**/internal/settings/**", "!$test"]
          allow:
            - $gostd
            - neonbreak/input
            - neonbreak/levels
            - neonbreak/term
            - neonbreak/internal/plain
            - neonbreak/internal/store
            - neonbreak/internal/tomlfile
        # A scene is in world units, and its shapes are content. It knows no painter.
        scene:
          files: ["**/internal/neon/**", "**/internal/scene/**", "!$test"]
          allow:
            - $gostd
            - github.com/pelletier/go-toml/v2
            - neonbreak/levels$
            - neonbreak/term
            - neonbreak/world$
            - neonbreak/internal/neon
        # Shared drawing knows no game.
        drawing:
          files: ["**/internal/raster/**", "**/internal/fx/**", "!$test"]
          allow:
            - $gostd
            - neonbreak/term
            - neonbreak/world$
            - neonbreak/internal/format
            - neonbreak/internal/neon
            - neonbreak/internal/raster
            - neonbreak/internal/scene
        # Choosing a picture takes only their names and what the terminal has said.
        picture:
          files: ["**/internal/picture/**", "!$test"]
          allow:
            - $gostd
            - neonbreak/term
            - neonbreak/internal/raster$
        # The image protocol knows nothing of this program.
        kitty:
          files: ["**/internal/kitty/**", "!$test"]
          allow:
            - $gostd
            - github.com/charmbracelet/x/ansi
            - golang.org/x/sys
        # The widget kit knows no game and no screen.
        ui:
          files: ["**/internal/ui/**", "!$test"]
          allow:
            - $gostd
            - github.com/
            - neonbreak/internal/gamepad
            - neonbreak/input
            - neonbreak/sound
            - neonbreak/term
            - neonbreak/world$
            - neonbreak/internal/neon
            - neonbreak/internal/plain
            - neonbreak/internal/raster$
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
            - neonbreak/internal/bot
            - neonbreak/internal/format
            - neonbreak/internal/front
            - neonbreak/internal/fx
            - neonbreak/internal/game
            - neonbreak/internal/inspect
            - neonbreak/internal/neon
            - neonbreak/internal/plain
            - neonbreak/internal/progress
            - neonbreak/internal/raster
            - neonbreak/internal/room
            - neonbreak/internal/scene
            - neonbreak/internal/scores
            - neonbreak/internal/settings
            - neonbreak/internal/ui
        one-game-at-a-time:
          files: ["**/internal/screens/**", "**/internal/app/**", "**/internal/export/**", "**/internal/host/**", "!$test"]
          deny:
            - {pkg: neonbreak/world/, desc: shared code knows a game only as a game.Game and a front.Front}
            - {pkg: neonbreak/internal/front/arena, desc: ask fronts.Of}
            - {pkg: neonbreak/internal/front/push, desc: ask fronts.Of}
            - {pkg: neonbreak/internal/front/tanks, desc: ask fronts.Of}
        screens-come-late:
          files: ["**/*.go", "!**/internal/app/**", "!**/internal/cli/**", "!$test"]
          deny:
            - {pkg: neonbreak/internal/screens, desc: only the loop opens screens}
        the-loop-comes-last:
          files: ["**/*.go", "!**/internal/cli/**", "!**/internal/host/**", "!$test"]
          deny:
            - {pkg: neonbreak/internal/app, desc: "a screen is given what it needs, never the app"}
            - {pkg: neonbreak/internal/host, desc: only the command line starts a server}
        sqlite:
          files: ["**/*.go", "!**/internal/scores/**", "!$test"]
          deny:
            - {pkg: modernc.org/sqlite, desc: only scores has a database}
        test-rigs:
          files: ["**/*.go", "!$test"]
          deny:
            - {pkg: neonbreak/internal/gametest, desc: it is for tests}
            - {pkg: neonbreak/internal/golden, desc: it is for tests}
            - {pkg: neonbreak/internal/termtest, desc: it is for tests}
            - {pkg: neonbreak/internal/worldtest, desc: it is for tests}
  exclusions:
    presets: [std-error-handling]

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
