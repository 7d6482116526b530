package saved

import (
	"fmt"
	"testing"

	"wyrmlance/cmd/internal/settings"
)

func TestAFlagBeatsTheSettingsWhichBeatTheDefault(t *testing.T) {
	type list = []string
	for _, c := range []struct {
		flags    ServerChoices
		stored   settings.Settings
		loopback bool
		want     string // meeting server, STUN, spare STUN
	}{
		{want: "{ [public] []}"},
		{loopback: true, stored: settings.Settings{MeetingServer: "mine", STUN: list{"mine"}}, want: "{ [] []}"},
		{stored: settings.Settings{STUN: list{None}}, want: "{ [none] []}"},
		{stored: settings.Settings{MeetingServer: "mine"}, want: "{mine [] [public]}"},
		{flags: ServerChoices{DefaultMeet: "baked"}, stored: settings.Settings{STUN: list{"mine"}}, want: "{baked [] [mine]}"},
		{flags: ServerChoices{DefaultMeet: "baked"}, stored: settings.Settings{MeetingServer: "None"}, want: "{ [public] []}"},
		{flags: ServerChoices{MeetFlag: "flag"}, stored: settings.Settings{MeetingServer: "mine"}, want: "{flag [] []}"},
		{flags: ServerChoices{STUNFlag: list{"flag"}}, stored: settings.Settings{STUN: list{"mine"}}, loopback: true, want: "{ [flag] []}"},
	} {
		d := Data{ServerChoices: c.flags, Settings: &settings.File{Settings: c.stored}}
		d.ServerChoices.DefaultSTUN = list{"public"}
		if got := fmt.Sprint(d.Servers(c.loopback)); got != c.want {
			t.Errorf("with %+v the servers are %s", c, got)
		}
	}
}
