package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"os"
	"path/filepath"
	"sync"
	"syscall"
	"time"
)

// The limits of the console's socket.
const (
	maxConsoles   = 8
	answerTimeout = 5 * time.Second
)

// listenForConsoles opens a local socket that only this user and group can use.
// It returns nil for no path.
func listenForConsoles(path string) (net.Listener, error) {
	if path == "" {
		return nil, nil
	}
	// A name that begins with @ would be no file, and so open to everyone.
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	if isAbandoned(path) {
		_ = os.Remove(path) // If it stays, listening fails and says why.
	}
	listener, err := listenForGroup(path)
	if err != nil {
		return nil, fmt.Errorf("cannot open the console's socket: %w", err)
	}
	return listener, nil
}

// isAbandoned reports whether path is the socket of a server that was killed.
func isAbandoned(path string) bool {
	if info, err := os.Lstat(path); err != nil || info.Mode().Type() != fs.ModeSocket {
		return false
	}
	conn, err := net.Dial("unix", path)
	if err == nil {
		conn.Close()
	}
	return errors.Is(err, refused)
}

// serve runs the commands of each connection until ctx ends.
func (c *console) serve(ctx context.Context, listener net.Listener) {
	var open sync.WaitGroup
	defer open.Wait()
	defer context.AfterFunc(ctx, func() { listener.Close() })()
	places := make(chan struct{}, maxConsoles)
	for ctx.Err() == nil {
		conn, err := listener.Accept()
		if err != nil {
			time.Sleep(10 * time.Millisecond) // Files may be short for a while.
			continue
		}
		open.Go(func() {
			defer conn.Close()
			defer context.AfterFunc(ctx, func() { conn.Close() })()
			select {
			case places <- struct{}{}:
				c.read(conn, impatient{conn})
				<-places
			default:
				fmt.Fprintf(impatient{conn}, "error: %d consoles are open, which is the limit\n", maxConsoles)
			}
		})
	}
}

// impatient hangs up on a reader who takes no answers.
type impatient struct{ net.Conn }

func (c impatient) Write(answer []byte) (int, error) {
	_ = c.SetWriteDeadline(time.Now().Add(answerTimeout)) // Write reports a closed connection.
	n, err := c.Conn.Write(answer)
	if err != nil {
		c.Close()
	}
	return n, err
}

// attach joins a terminal to a running server's console, until either ends.
func attach(path string, stdin io.Reader, stdout io.Writer) error {
	conn, err := net.DialUnix("unix", nil, &net.UnixAddr{Name: path})
	if errors.Is(err, fs.ErrPermission) {
		return fmt.Errorf("%s is only for the server's user and group: %w", path, syscall.EACCES)
	} else if err != nil {
		return fmt.Errorf("no server answers: %w", err)
	}
	defer conn.Close()
	go func() {
		// The server hangs up once it has answered all that was sent.
		_, _ = io.Copy(conn, stdin)
		_ = conn.CloseWrite()
	}()
	_, err = io.Copy(stdout, conn)
	return err
}
