package sshserver

import (
	"net/netip"
	"time"

	"neonbreak/internal/online/lobby"
)

// Figures is how a server is doing. The counts from Ticks on are since it started.
type Figures struct {
	Started     time.Time `json:"started"`
	Players     int       `json:"players"`
	MaxPlayers  int       `json:"max_players"`
	Connections int       `json:"connections"`
	Rooms       int       `json:"rooms"`
	Games       int       `json:"games"`

	Ticks         uint64 `json:"ticks"`
	LateTicks     uint64 `json:"late_ticks"`
	DroppedFrames uint64 `json:"dropped_frames"`
	BytesSent     uint64 `json:"bytes_sent"`
	BytesReceived uint64 `json:"bytes_received"`
	SaveFailures  uint64 `json:"save_failures"`
	RefusedLogins uint64 `json:"refused_logins"`
}

func (s *Server) figures() Figures {
	census := s.lobby.Census()
	return Figures{
		Started: s.started, Players: len(census.People), MaxPlayers: s.Limits.Players,
		Connections: s.connections.count(), Rooms: census.Rooms, Games: census.Games,
		Ticks: s.monitor.Ticks.Load(), LateTicks: s.monitor.LateTicks.Load(),
		DroppedFrames: s.counts.droppedFrames.Load(),
		BytesSent:     s.counts.sent.Load(), BytesReceived: s.counts.received.Load(),
		SaveFailures: s.monitor.SaveFailures.Load(), RefusedLogins: s.counts.refusedLogins.Load(),
	}
}

// Client is one window of a player.
type Client struct {
	Person
	From  netip.Addr `json:"from"`
	Since time.Time  `json:"since"`
	// Room is the code of the room that it is in, private or not.
	Room string `json:"room,omitempty"`

	session *Channel
}

// clients is oldest first.
func (s *Server) clients() []Client {
	s.mu.Lock()
	defer s.mu.Unlock()
	clients := []Client{}
	for _, session := range s.playing {
		if session.member != nil {
			clients = append(clients, Client{
				Person: session.person(session.member.Player().Name), From: addressOf(session.conn.RemoteAddr()),
				Since: session.joined, Room: session.member.Place().Code, session: session,
			})
		}
	}
	return clients
}

// admit makes a session's member known to the operator, and subject to mutes.
func (s *Channel) admit(member *lobby.Member) {
	s.server.mu.Lock()
	defer s.server.mu.Unlock()
	s.member = member
	s.joined = time.Now().UTC().Truncate(time.Second)
	s.applyMute()
}

// Status is what "admin status" shows.
type Status struct {
	Figures
	Clients []Client `json:"clients"`
}

// Status is the server as it is now.
func (a *Admin) Status() Status {
	return Status{Figures: a.server.figures(), Clients: a.server.clients()}
}

// Census is who is here and the open rooms, as anyone may see them.
func (s *Channel) Census() lobby.Census { return s.server.lobby.Census() }
