package desktop

import (
	"context"

	"github.com/godbus/dbus/v5"
)

// holdScreenAwake uses the freedesktop idle inhibition service, whose hold ends with the connection.
func holdScreenAwake(ctx context.Context) {
	bus, err := dbus.SessionBusPrivateNoAutoStartup(dbus.WithContext(ctx))
	if err != nil {
		return
	}
	defer bus.Close()
	if bus.Auth(nil) == nil && bus.Hello() == nil {
		const service = "org.freedesktop.ScreenSaver"
		bus.Object(service, "/org/freedesktop/ScreenSaver").CallWithContext(ctx, service+".Inhibit", 0, "wyrmlance", "A match is being played")
		<-ctx.Done()
	}
}
