name: neonbreak
arch: ${CPU}
version: ${RELEASE}
section: games
priority: optional
maintainer: ${MAINTAINER}
recommends:
  - openssh-client
suggests:
  - ffmpeg
description: |-
  neon twin-stick arena shooter for the terminal
  It has mouse aim, synthesized sound, a campaign, replays, two party games,
  and an SSH server for playing with friends.
contents:
  - src: ${USR}
    dst: /usr
    type: tree
    expand: true
  - src: internal/dev/pack/debian/default
    dst: /etc/default/neonbreak
    type: config
    file_info:
      mode: 0644
scripts:
  postinstall: internal/dev/pack/debian/postinst
  preremove: internal/dev/pack/debian/prerm
  postremove: internal/dev/pack/debian/postrm
