name: neonbreak
arch: ${CPU}
version: ${RELEASE}
section: games
priority: optional
maintainer: The neonbreak project
description: |-
  neon twin-stick arena shooter for the terminal
  It has mouse aim, synthesized sound, a campaign, replays, two party games,
  and an SSH server for playing with friends.
contents:
  - src: ${USR}
    dst: /usr
    type: tree
    expand: true
