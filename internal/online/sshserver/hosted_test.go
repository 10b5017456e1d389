package sshserver

import (
	"testing"

	"neonbreak/internal/app"
	"neonbreak/internal/online/wire"
	"neonbreak/internal/save"
)

func TestAFriendFollowsAHostsInvitationAndNoRoomOutlastsTheHost(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	for range 2 {
		r, listener := newRig(t, func(c *Config) { c.Data = folder })
		var friend *player
		err := r.Host(listener, "ann", &save.Guest{}, func(online *app.Online) error {
			line := online.Lobby.Commands().Join + " " + online.Lobby.Place().Code
			invitation, err := wire.ParseInvitation(line)
			if err != nil || (save.Server{Host: invitation.Host, Port: invitation.Port}).String() != r.address {
				t.Fatalf("%s leads to %+v, %v", line, invitation, err)
			}
			friend = r.play("join "+invitation.Enter.Text, "bo").sees("★ ann")
			// The server waits for a client to hang up, as ssh does once its session has ended.
			go func() {
				_ = friend.session.Wait()
				_ = friend.client.Close()
			}()
			if rooms := r.lobby.Census().Rooms; r.Players() != 1 || rooms != 1 {
				t.Errorf("there are %d friends and %d rooms", r.Players(), rooms)
			}
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
		friend.sees("the host has stopped hosting")
	}
}
