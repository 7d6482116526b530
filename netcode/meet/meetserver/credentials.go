package meetserver

import (
	"crypto/hmac"
	"crypto/sha1"
	"encoding/base64"
	"strconv"
	"strings"
	"time"

	"github.com/zeebo/xxh3"

	"wyrmlance/netcode/internal/meetwire"
)

// user is a member as a relay knows them.
type user struct {
	room string
	peer meetwire.Peer
}

func (u user) hosts() bool    { return u.peer == 0 }
func (u user) String() string { return u.room + "-" + strconv.FormatUint(uint64(u.peer), 16) }

func parseUser(text string) user {
	room, peer, _ := strings.Cut(text, "-")
	number, _ := strconv.ParseUint(peer, 16, 64) // A name that we did not make has no password.
	return user{room, meetwire.Peer(number)}
}

// issuer makes TURN credentials in the form that coturn's use-auth-secret checks.
type issuer struct {
	stun   string
	relays []string
	secret string
	issued func(u user, expires time.Time) // may be nil
}

// issue sends all of a room to one relay, since their datagrams stay within it.
func (i issuer) issue(now time.Time, u user) (relay, username, password string) {
	if len(i.relays) == 0 {
		return "", "", ""
	}
	expires := now.Add(credentialLife)
	if i.issued != nil {
		i.issued(u, expires)
	}
	username = strconv.FormatInt(expires.Unix(), 10) + ":" + u.String()
	return i.relays[xxh3.HashString(u.room)%uint64(len(i.relays))], username, passwordFor(username, i.secret)
}

func passwordFor(username, secret string) string {
	mac := hmac.New(sha1.New, []byte(secret))
	mac.Write([]byte(username))
	return base64.StdEncoding.EncodeToString(mac.Sum(nil))
}

func parseUsername(username string) (u user, expires time.Time) {
	seconds, name, _ := strings.Cut(username, ":")
	unix, _ := strconv.ParseInt(seconds, 10, 64) // Anything else has long expired.
	return parseUser(name), time.Unix(unix, 0)
}
