package app_test

import (
	"strings"
	"testing"

	"neonbreak/internal/dev/lobbytest"
	"neonbreak/internal/online/wire"
)

func pasted(text string) string { return "\x1b[200~" + text + "\x1b[201~" }

// inLobby runs a script in a server's lobby, where the player is called "me" and has a friend.
func inLobby(t *testing.T, remote bool, script func(s *session, friend *lobbytest.Member)) {
	t.Helper()
	playOnline(t, setup{settings: fewFrames, remote: remote}, arriveAsMe, func(s *session, srv *server) {
		friend := srv.enter("friend")
		s.press("x")
		s.settle()
		s.click("Play together")
		s.settle()
		script(s, friend)
	})
}

// answer opens the prompt of a menu item, and presses keys in it.
func (s *session) answer(item string, keys ...string) {
	s.Helper()
	s.click(item)
	s.press(keys...)
	s.settle()
}

func lastSaid(friend *lobbytest.Member) string {
	chat := friend.Overview().Chat
	if len(chat) == 0 {
		return ""
	}
	return chat[len(chat)-1].Text
}

func TestAPromptHasTheUsualEditingKeys(t *testing.T) {
	const left, home, end, del = "\x1b[D", "\x1b[H", "\x1b[F", "\x1b[3~"
	const wordLeft, wordRight = "\x1b[1;5D", "\x1b[1;5C"
	inLobby(t, false, func(s *session, friend *lobbytest.Member) {
		for _, c := range []struct{ keys, want string }{
			{"abcd\b\x7f", "ab"},
			{"abc\x1b[104;5u", "ab"},
			{"ac" + left + "b" + right + right + "d", "abcd"},
			{"xb" + home + del + "a" + end + "c", "abc"},
			{"b\x01a\x05c", "abc"},
			{"one two" + left + "\x15", "o"},
			{"one two" + wordLeft + "\x0b", "one"},
			{"one two  \x17three", "one three"},
			{"one two\x01" + wordRight + "!", "one! two"},
			{"one two\x1bb\x1b\x7f\x1bf!", "two!"},
			{"a\x07\x14\tb", "ab"},
			{"สวัสดี\b", "สวัส"},
			{"a👩\u200d🚀🇹🇭" + left + "\b", "a🇹🇭"},
			{"ad" + left + pasted("  b\r\nc\r\n"), "ab cd"},
			{"!" + left + pasted(strings.Repeat("ดี", 5000)), strings.Repeat("ดี", wire.LongestLine-1) + "!"},
		} {
			s.answer("Say something", c.keys, enter)
			s.expect(lastSaid(friend) == c.want, "%.40q said %q, want %q", c.keys, lastSaid(friend), c.want)
		}
	})
}

func TestAPasteNeverSubmitsAndDoesNothingInAMenu(t *testing.T) {
	inLobby(t, false, func(s *session, friend *lobbytest.Member) {
		before := s.Text()
		s.press(pasted("s\r \r"), "\x17")
		s.settle()
		s.expect(s.Text() == before, "the menu changed to:\n%s", s.Text())
		s.answer("Say something", pasted("first\rsecond\n"))
		s.sees("first second_")
		s.expect(lastSaid(friend) == "", "the paste said %q", lastSaid(friend))
	})
}

func TestACodeIsFoundInWhatWasCopiedWithIt(t *testing.T) {
	inLobby(t, false, func(s *session, friend *lobbytest.Member) {
		friend.Create(true)
		code := friend.Place().Code
		for _, copied := range []string{
			" \u00a0" + strings.ToLower(code) + "\u200b\r\n",
			"│  From a shell: ssh -p 22222 -t HOST join " + code + "   │\n",
			"come to room `" + code + "`, thnks",
		} {
			s.answer("Join by code", pasted(copied), enter)
			s.sees("PRIVATE ROOM " + code)
			s.press(esc)
			s.settle()
		}
	})
}

func TestALongLineScrollsWithinThePrompt(t *testing.T) {
	inLobby(t, false, func(s *session, _ *lobbytest.Member) {
		s.answer("Say something")
		_, row, _ := s.Find("_")
		const rightBorder = 69
		s.expect(s.Cell(rightBorder, row).Content == "│", "the empty prompt is:\n%s", s.Text())
		s.press(pasted("start" + strings.Repeat("漢", 70) + "end"))
		for _, c := range []struct{ key, want string }{{"\x05", "漢end_"}, {"\x01", "start漢"}} {
			s.press(c.key)
			s.settle()
			s.sees(c.want, "…")
			s.expect(s.Cell(rightBorder, row).Content == "│", "the border has moved:\n%s", s.Text())
		}
	})
}

func TestChatShowsWholeClustersInsideItsFrame(t *testing.T) {
	for _, remote := range []bool{false, true} {
		inLobby(t, remote, func(s *session, friend *lobbytest.Member) {
			for _, text := range []string{"สวัสดี สมศักดิ์", "x\u0301y", "👨\u200d👩\u200d👧 ❤\ufe0f 🇹🇭"} {
				s.answer("Say something", text, enter)
				s.sees("me: " + text)
			}
			s.must(friend.Say(strings.Repeat("कि", wire.LongestLine)))
			s.settle()
			shown := strings.Count(s.Text(), "कि")
			s.expect(shown == wire.LongestLine, "%d syllables are shown:\n%s", shown, s.Text())
			s.must(friend.Say("\u3164\u2800"))
			s.expect(strings.HasPrefix(lastSaid(friend), "कि"), "an invisible line was said")
		})
	}
}
