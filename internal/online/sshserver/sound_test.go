package sshserver

import (
	"regexp"
	"testing"
)

func TestASoundCodeLastsForAKeyAndNotForAGuest(t *testing.T) {
	t.Parallel()
	r := serve(t, func(c *Config) { c.Public = Address{Host: "games.example.org", Port: usualPort} })
	line := regexp.MustCompile(`ssh games.example.org sound (\w{8}) \| neonbreak listen`)
	codeOf := func(p *player) string {
		p.sees("neonbreak connect games.example.org").choose("Options").sees("neonbreak listen")
		return line.FindStringSubmatch(p.Text())[1]
	}
	key := newKey(t)
	first, again := codeOf(r.play("", "ada", key)), codeOf(r.play("", "ada", key))
	others := []string{codeOf(r.play("", "ada", newKey(t))), codeOf(r.play("", "guest")), codeOf(r.play("", "guest"))}
	if first != again || first == others[0] || others[1] == others[2] {
		t.Errorf("one key has %s and %s, and the others have %v", first, again, others)
	}
}
