package save

import (
	"errors"
	"net"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// mostServers is as many as a menu shows without scrolling.
const mostServers = 8

var serversFormat = Format{
	Newest: 1, IfNewer: "update it to see your servers", IfDamaged: "mend it, or move it away to start afresh",
}

// Server is one that the player has played on.
type Server struct {
	// Host is as ssh takes it, and may begin with a user name and an @.
	Host string `json:"host"`
	// Port is zero if the choice was left to ssh.
	Port uint16 `json:"port,omitempty"`
}

func (s Server) String() string {
	if s.Port == 0 {
		return s.Host
	}
	nameStart := strings.LastIndex(s.Host, "@") + 1
	return s.Host[:nameStart] + net.JoinHostPort(s.Host[nameStart:], strconv.Itoa(int(s.Port)))
}

type serversFile struct {
	Format  int      `json:"format"`
	Servers []Server `json:"servers"`
}

// Check is part of Document.
func (f *serversFile) Check() error {
	if slices.ContainsFunc(f.Servers, func(s Server) bool { return s.Host == "" }) {
		return errors.New(`a server lacks its "host"`)
	}
	return nil
}

func (f Folders) serversPath() string { return filepath.Join(f.Data, "servers.json") }

// Servers lists those that the player has used, the latest first.
func (f Folders) Servers() ([]Server, error) {
	var file serversFile
	found, err := serversFormat.Read(f.serversPath(), &file)
	if !found {
		return nil, err
	}
	return file.Servers, nil
}

// RememberServer puts a server at the head of the list. The one that was used longest ago may drop off its end.
func (f Folders) RememberServer(server Server) error {
	return f.rewriteServers(server, []Server{server})
}

// ForgetServer takes a server off the list.
func (f Folders) ForgetServer(server Server) error { return f.rewriteServers(server, []Server{}) }

// rewriteServers takes one server out of the list, and puts head before the rest. It leaves a file that it cannot
// read as it is.
func (f Folders) rewriteServers(removed Server, head []Server) error {
	return WithLock(f.serversPath(), func() error {
		old, err := f.Servers()
		if err != nil {
			return err
		}
		servers := append(head, slices.DeleteFunc(old, func(s Server) bool { return s == removed })...)
		file := serversFile{Format: serversFormat.Newest, Servers: servers[:min(len(servers), mostServers)]}
		return WritePrivateFile(f.serversPath(), Encode(&file))
	})
}
