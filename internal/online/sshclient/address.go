package sshclient

import (
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"github.com/mattn/go-shellwords"
)

// ParseAddress reads [USER@]HOST or ssh://[USER@]HOST[:PORT]. It refuses a host that ssh could take for an option.
func ParseAddress(address string) (server Server, err error) {
	server.Host = address
	if strings.HasPrefix(address, "ssh://") {
		server, err = parseURL(address)
		if err != nil {
			return Server{}, err
		}
	}
	name := server.Host[strings.LastIndex(server.Host, "@")+1:]
	if strings.HasPrefix(server.Host, "-") || strings.HasPrefix(name, "-") || name == "" {
		return Server{}, fmt.Errorf("%q is not a host: a host has a name, which does not start with -", address)
	}
	before, port, _ := strings.Cut(name, ":")
	if port != "" && strings.Trim(port, "0123456789") == "" {
		return Server{}, fmt.Errorf("give the port with -p, as in: -p %s %s", port, before)
	}
	return server, nil
}

func parseURL(address string) (Server, error) {
	malformed := fmt.Errorf("%q is not an address such as ssh://me@example.org:2222", address)
	parsed, err := url.Parse(address)
	if err != nil || strings.Trim(parsed.Path, "/")+parsed.RawQuery+parsed.Fragment != "" {
		return Server{}, malformed
	}
	server := Server{Host: parsed.Hostname()}
	if user := parsed.User.Username(); user != "" {
		server.Host = user + "@" + server.Host
	}
	if parsed.Port() == "" {
		return server, nil
	}
	port, err := strconv.ParseUint(parsed.Port(), 10, 16)
	if err != nil || port == 0 {
		return Server{}, malformed
	}
	server.Port = uint16(port)
	return server, nil
}

// SplitCommand splits a command line into words as a shell does. system is a value of runtime.GOOS.
// On Windows a backslash separates folders, and escapes nothing.
func SplitCommand(line, system string) ([]string, error) {
	if system != "windows" {
		return shellwords.Parse(line)
	}
	// No argument can contain a NUL, so one can stand in for each backslash.
	words, err := shellwords.Parse(strings.ReplaceAll(line, `\`, "\x00"))
	for i, word := range words {
		words[i] = strings.ReplaceAll(word, "\x00", `\`)
	}
	return words, err
}
