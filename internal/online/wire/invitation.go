package wire

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Invitation is a server, and perhaps a room on it.
type Invitation struct {
	// Host may begin with a user name and an @.
	Host string
	// Port is zero to leave the choice to ssh.
	Port uint16
	// Enter joins or watches a room, or is the zero value.
	Enter Action
}

var errNoServer = errors.New("that names no server. An invitation looks like: ssh -t -p 2222 example.org join K7QM2")

// ParseInvitation reads any line that a server gives out, or a bare address, as a chat program may have mangled it
// and with any words around it. The text is a stranger's, so only a host, a user, a port and a room's code are taken
// from it. None of them can be read as an option, or has a character that means anything to a shell.
func ParseInvitation(text string) (Invitation, error) {
	words := invitationWords(text)
	var found []Invitation
	var failure error
	for i := range words {
		if !endsCommandName(words[:i+1]) {
			continue
		}
		invitation, err := parseArguments(words[i+1:])
		if err != nil {
			failure = err
			continue
		}
		found = append(found, invitation)
	}
	if len(found) == 0 && failure == nil {
		return parseBareAddress(words)
	}
	// A sentence may mention ssh besides, and the word after that is no host.
	slices.SortStableFunc(found, func(a, b Invitation) int { return b.detail() - a.detail() })
	if len(found) == 0 || failure != nil && found[0].detail() == 0 {
		return Invitation{}, failure
	}
	return found[0], nil
}

// Line is the invitation as a command, in a form that ParseInvitation reads back.
func (i Invitation) Line() string {
	words := []string{"ssh", "-t"}
	if i.Port != 0 {
		words = append(words, "-p", strconv.Itoa(int(i.Port)))
	}
	return strings.TrimSpace(strings.Join(append(words, i.Host, string(i.Enter.Verb), i.Enter.Text), " "))
}

// detail counts the parts of an invitation that an ordinary sentence would not have.
func (i Invitation) detail() (parts int) {
	for _, has := range []bool{i.Enter.Text != "", i.Port != 0, strings.ContainsAny(i.Host, ".:@")} {
		if has {
			parts++
		}
	}
	return parts
}

// invitationWords undoes what chat programs do to a command: links, typographic dashes, quotes and emphasis.
func invitationWords(text string) []string {
	// These are the edge of a frame on the screen, and the marks that are put round a word or after it.
	const frame, before, after = '│', "\"'“”‘’«»„*_~(<", "\"'“”‘’«»*_~)>.,;!?…"
	links := regexp.MustCompile(`<[a-z]+:[^|>\s]*\|([^>\s]*)>|\[([^]\s]*)]\([a-z]+:[^)\s]*\)`)
	text = strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Dash, r):
			return '-'
		case unicode.Is(unicode.Cf, r):
			return -1
		case r == frame, r == '`':
			return ' '
		}
		return r
	}, links.ReplaceAllString(text, "$1$2"))
	var words []string
	for word := range strings.FieldsSeq(text) {
		word = strings.TrimRight(strings.TrimLeft(word, before), after)
		if word != "" {
			words = append(words, word)
		}
	}
	return words
}

// endsCommandName reports whether the last words are ssh, or neonbreak connect.
func endsCommandName(words []string) bool {
	last := len(words) - 1
	if strings.EqualFold(words[last], "connect") {
		return last > 0 && strings.Contains(strings.ToLower(words[last-1]), "neonbreak")
	}
	return strings.EqualFold(words[last], "ssh")
}

// parseBareAddress takes an address with no command before it. Any other words would make it a guess.
func parseBareAddress(words []string) (Invitation, error) {
	if len(words) == 1 && IsCode(words[0]) {
		return Invitation{}, errors.New("that is only a room's code. Paste the whole line, which names the server too")
	}
	invitation, err := parseArguments(words)
	if err == nil && len(words) > 1 && invitation.detail() == 0 {
		return Invitation{}, errNoServer
	}
	return invitation, err
}

// parseArguments reads what follows the command's name. As with ssh, options may come before the host or after it.
func parseArguments(words []string) (Invitation, error) {
	var invitation Invitation
	words, err := invitation.takeOptions(words)
	if err != nil || len(words) == 0 {
		return Invitation{}, cmp.Or(err, errNoServer)
	}
	err = invitation.takeAddress(words[0])
	if err == nil {
		words, err = invitation.takeOptions(words[1:])
	}
	if err != nil {
		return Invitation{}, err
	}
	invitation.Enter, err = parseRoom(words)
	return invitation, err
}

// takeOptions knows only -t and the port, and returns the words after them. A lone dash is punctuation.
func (i *Invitation) takeOptions(words []string) (rest []string, err error) {
	terminal := regexp.MustCompile(`^-+t*$`)
	// A chat program may have made one dash of two.
	port := regexp.MustCompile(`^-+(?:port=?|t*p)(\d*)$`)
	for len(words) > 0 && strings.HasPrefix(words[0], "-") {
		option := words[0]
		words = words[1:]
		if terminal.MatchString(option) {
			continue
		}
		match := port.FindStringSubmatch(option)
		if match == nil {
			return nil, fmt.Errorf("an invitation never has the option %s, so this one was not used", option)
		}
		number := match[1]
		if number == "" && len(words) > 0 {
			number, words = words[0], words[1:]
		}
		err = i.takePort(number)
		if err != nil {
			return nil, err
		}
	}
	return words, nil
}

func (i *Invitation) takePort(number string) error {
	port, err := strconv.ParseUint(number, 10, 16)
	if err != nil || port == 0 {
		return fmt.Errorf("%q is not a port", number)
	}
	i.Port = uint16(port)
	return nil
}

// takeAddress reads [USER@]HOST[:PORT], which may have been made into a link.
func (i *Invitation) takeAddress(address string) error {
	name := regexp.MustCompile(`^[a-zA-Z0-9][a-zA-Z0-9._-]{0,252}$`)
	host := strings.TrimSuffix(regexp.MustCompile(`^(ssh|https?)://|^mailto:`).ReplaceAllString(address, ""), "/")
	user, host, hasUser := strings.Cut(host, "@")
	if !hasUser {
		host = user
	}
	bare, port, err := net.SplitHostPort(host)
	if err == nil {
		host = bare
		err = i.takePort(port)
		if err != nil {
			return err
		}
	}
	host = strings.TrimSuffix(strings.TrimPrefix(host, "["), "]")
	ip, err := netip.ParseAddr(host)
	isHost := name.MatchString(host) || err == nil && ip.Zone() == ""
	if !isHost || hasUser && !name.MatchString(user) {
		return fmt.Errorf("%q is not the address of a server", address)
	}
	i.Host = host
	if hasUser {
		i.Host = user + "@" + host
	}
	return nil
}

// parseRoom reads the words after the host. Any command but join and watch leads only to the server.
func parseRoom(words []string) (Action, error) {
	if len(words) < 2 {
		return Action{}, nil
	}
	verb, code := Verb(strings.ToLower(words[0])), strings.ToUpper(words[1])
	switch {
	case verb != Join && verb != Watch:
		return Action{}, nil
	case !IsCode(code):
		return Action{}, fmt.Errorf("%q is not the code of a room", words[1])
	}
	return Action{Verb: verb, Text: code}, nil
}
