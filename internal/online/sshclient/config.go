package sshclient

import "strings"

// noRemoteCommand lets ssh run a command of ours. OpenSSH has known the option since 7.6.
const noRemoteCommand = "-oRemoteCommand=none"

// overridden lists what a config may add to a session that a game does not want, with the value that turns it off.
var overridden = []struct{ keyword, value string }{
	// A shared connection outlives a dead link, and each new link would be sent down it.
	{"ControlPath", "none"},
	// A port that the last link still holds could stop the next, and a game server has no use for any of these.
	{"ClearAllForwardings", "yes"},
	{"Tunnel", "no"},
	{"ForwardAgent", "no"},
	{"ForwardX11", "no"},
	// A local command would run for each link, and write into it.
	{"PermitLocalCommand", "no"},
	// These would leave the command unrun, or without its input.
	{"SessionType", "default"},
	{"StdinNull", "no"},
	{"ForkAfterAuthentication", "no"},
}

// OverrideConfig turns off those parts of the user's ssh config that would harm a game, for each later session.
//
// An older ssh fails on an option that it does not know, and IgnoreUnknown would displace the user's own. So ssh is
// asked which settings it would run the command with, and only those are overridden. A program that cannot say gets
// no options.
func (s *Server) OverrideConfig(command string) {
	settings := s.settings(command)
	if settings["hostname"] == "" {
		return
	}
	s.overrides = []string{noRemoteCommand}
	for _, option := range overridden {
		if settings[strings.ToLower(option.keyword)] != "" {
			s.overrides = append(s.overrides, "-o"+option.keyword+"="+option.value)
		}
	}
	// With no terminal, ssh would mark the packets as bulk traffic. The first value is the user's class for typing.
	if interactive := settings["ipqos"]; interactive != "" {
		s.overrides = append(s.overrides, "-oIPQoS="+interactive)
	}
}

// settings has the first value of each keyword that "ssh -G" prints, which it does without connecting.
func (s *Server) settings(command string) map[string]string {
	ssh := s.command([]string{"-G", noRemoteCommand}, command)
	ssh.WaitDelay = exitGrace
	printed, _ := ssh.Output() // Whatever is wrong will be reported by the first real session.
	settings := map[string]string{}
	for line := range strings.Lines(string(printed)) {
		if words := strings.Fields(line); len(words) > 1 {
			settings[words[0]] = words[1]
		}
	}
	return settings
}
