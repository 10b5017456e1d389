package wire_test

import (
	"regexp"
	"strings"
	"testing"

	"neonbreak/internal/online/wire"
)

const toRoom, toServer = "ssh -t -p 2222 a-b.org join K7QM2", "ssh -t -p 2222 a-b.org"

func TestAnInvitationIsReadHoweverItArrives(t *testing.T) {
	for want, texts := range map[string][]string{
		toRoom: {
			toRoom,
			"│  From a shell: ssh -t -p 2222 a-b.org   │\n│  join K7QM2  │",
			"[12:03] bo: use ssh to join me! `ssh -p 2222 -t a-b.org join k7qm2`. See you",
			"> “Ssh –t —p\u00a02222 a\u2011b.org\u200b join K7QM2”",
			"```ssh -tp2222 <http://a-b.org|a-b.org> join K7QM2```",
			"**ssh -t -p 2222 [a-b.org](https://a-b.org/) join K7QM2**",
			"$ ./neonbreak connect —port=2222 http://a-b.org/ join K7QM2",
			"neonbreak.exe connect a-b.org --port 2222 join K7QM2",
			"a-b.org:2222 join K7QM2",
		},
		toServer: {
			"To play:   ssh -p 2222 a-b.org",
			"For sound and no lag: neonbreak connect -p 2222 a-b.org.",
			"ssh -p 2222 a-b.org sound BCDFGHJK | neonbreak listen",
			"ssh -p 2222 a-b.org replay 12 > run.replay",
			"ssh -t -p 2222 a-b.org join",
			"ssh -p 2222 a-b.org - come and play",
			"ssh://a-b.org:2222/",
			" a-b.org:2222\n",
		},
		"ssh -t me@a-b.org watch K7QM2": {"ssh -t <mailto:me@a-b.org|me@a-b.org> watch K7QM2"},
		"ssh -t -p 7 fd00::1":           {"[fd00::1]:7", "ssh -p 7 fd00::1"},
		"ssh -t attic":                  {"attic", "ssh attic"},
	} {
		for _, text := range append(texts, want) {
			invitation, err := wire.ParseInvitation(text)
			if err != nil || invitation.Line() != want {
				t.Errorf("%q is read as %q, %v", text, invitation.Line(), err)
			}
		}
	}
}

func TestWhatIsNoInvitationIsRefusedWithItsReason(t *testing.T) {
	for text, reason := range map[string]string{
		"":                                    "names no server",
		"come and play":                       "names no server",
		"ssh -t":                              "names no server",
		"K7QM2":                               "only a room's code",
		"ssh -oProxyCommand=id a.org":         "never has the option",
		"ssh a.org –F config":                 "never has the option",
		"neonbreak connect --ssh id a.org":    "never has the option",
		"use ssh now: ssh -J b.org a.org":     "never has the option",
		"ssh://-oProxyCommand=id":             "not the address",
		"ssh me@-oProxyCommand=id":            "not the address",
		"ssh a$(id)@a.org":                    "not the address",
		"ssh a.org;id":                        "not the address",
		"ssh fe80::1%$(id)x":                  "not the address",
		"ssh -p 70000 a.org":                  "not a port",
		"ssh -t -p 2222 a.org join K7QM2;id":  "not the code",
		"ssh -t -p 2222 a.org join --picture": "not the code",
	} {
		invitation, err := wire.ParseInvitation(text)
		if err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("%q is read as %q, %v", text, invitation.Line(), err)
		}
	}
}

func FuzzAnInvitationHoldsOnlyHarmlessWords(f *testing.F) {
	harmless := regexp.MustCompile(`^ssh -t (-p \d+ )?(\w[\w.-]*@)?[\w:][\w.:-]*( (join|watch) [A-Z0-9]{5})?$`)
	f.Add(toRoom)
	f.Add("ssh://me@[::1]:7")
	f.Fuzz(func(t *testing.T, text string) {
		invitation, err := wire.ParseInvitation(text)
		if err == nil && !harmless.MatchString(invitation.Line()) {
			t.Errorf("%q is read as %q", text, invitation.Line())
		}
	})
}
