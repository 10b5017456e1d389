package sshclient

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"neonbreak/internal/dev/termtest"
)

func TestAddresses(t *testing.T) {
	for address, want := range map[string]Server{
		"me@there":             {Host: "me@there"},
		"::1":                  {Host: "::1"},
		"ssh://there":          {Host: "there"},
		"ssh://me@there:2222":  {Host: "me@there", Port: 2222},
		"ssh://a%40b@[::1]:7/": {Host: "a@b@::1", Port: 7},
	} {
		got, err := ParseAddress(address)
		if err != nil || got.Host != want.Host || got.Port != want.Port {
			t.Errorf("%s is %+v, %v", address, got, err)
		}
	}
	for _, address := range []string{
		"", "-x", "me@-x", "there:22", "ssh://", "ssh://-x", "ssh://%2Dx@there", "ssh://there:0", "ssh://there:65536",
		"ssh://there:x", "ssh://there/room",
	} {
		if got, err := ParseAddress(address); err == nil {
			t.Errorf("%s was taken for %+v", address, got)
		}
	}
}

func TestABackslashEscapesExceptOnWindows(t *testing.T) {
	for _, test := range []struct {
		system, line string
		want         []string
	}{
		{"linux", `ssh -i my\ key`, []string{"ssh", "-i", "my key"}},
		{"windows", `C:\bin\ssh.exe -i \\nas\keys\new`, []string{`C:\bin\ssh.exe`, "-i", `\\nas\keys\new`}},
		{"windows", `"C:\Tools (x86)\ssh" -F 'D:\my ssh\'`, []string{`C:\Tools (x86)\ssh`, "-F", `D:\my ssh\`}},
	} {
		got, err := SplitCommand(test.line, test.system)
		if err != nil || !slices.Equal(got, test.want) {
			t.Errorf("on %s, %s is %q, %v", test.system, test.line, got, err)
		}
	}
}

func writeFile(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestAConfigKeepsItsLoginAndLosesWhatHarmsAGame(t *testing.T) {
	termtest.Need(t, "ssh")
	config := writeFile(t, `
		IgnoreUnknown NoSuchOption,SessionType,StdinNull,ForkAfterAuthentication
		NoSuchOption yes
		User ada
		IPQoS af21 cs1
		ControlMaster auto
		ControlPath shared
		RemoteCommand play swarm
		LocalForward 7001 127.0.0.1:7002
		ForwardAgent yes
		ForwardX11 yes
		Tunnel yes
		PermitLocalCommand yes
		SessionType none
		StdinNull yes
		ForkAfterAuthentication yes
	`)
	server := Server{Program: []string{"ssh", "-F", config}, Host: "127.0.0.1"}
	server.OverrideConfig("game")
	printed, err := server.command([]string{"-G"}, "game").Output()
	if err != nil {
		t.Fatal(err)
	}
	for _, kept := range []string{"user ada", "ipqos af21 af21"} {
		if !strings.Contains(string(printed), kept) {
			t.Errorf("ssh does not have %s", kept)
		}
	}
	for _, harm := range []string{
		"controlpath shared", "remotecommand play", "localforward", "forwardagent yes", "forwardx11 yes",
		"tunnel point-to-point", "permitlocalcommand yes", "sessiontype none", "stdinnull yes",
		"forkafterauthentication yes",
	} {
		if strings.Contains(string(printed), "\n"+harm) {
			t.Errorf("ssh still has %s", harm)
		}
	}
}

func TestAProgramGetsOnlyTheOptionsThatItKnows(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the stand-ins for ssh are shell scripts")
	}
	for script, want := range map[string][]string{
		`echo hostname there; echo forwardagent yes`: {noRemoteCommand, "-oForwardAgent=no"},
		`echo unknown option -G; exit 1`:             nil,
	} {
		server := Server{Program: []string{"sh", writeFile(t, script)}, Host: "127.0.0.1"}
		server.OverrideConfig("game")
		if !slices.Equal(server.overrides, want) {
			t.Errorf("%s: the options are %q", script, server.overrides)
		}
	}
}
