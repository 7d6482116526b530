package desktop

import (
	"io"
	"os"
	"strings"

	"golang.org/x/sys/windows"
)

// OpenConsole returns where to write the failure that ends the program. A windowed
// program starts with no console, so the standard streams that are not redirected
// go to its parent's. Started from Explorer it has none, and gets a message box.
func OpenConsole() io.Writer {
	const parentProcess = 0xffffffff
	noOutput, noErrors := leadsNowhere(os.Stdout), leadsNowhere(os.Stderr)
	_, _, _ = kernel32.NewProc("AttachConsole").Call(parentProcess) // opening it shows whether there is one
	console, err := os.OpenFile("CONOUT$", os.O_RDWR, 0)
	if err == nil && noOutput {
		os.Stdout = console
	}
	if err == nil && noErrors {
		os.Stderr = console
	} else if noErrors {
		return messageBox{}
	}
	return os.Stderr
}

func leadsNowhere(stream *os.File) bool {
	kind, _ := windows.GetFileType(windows.Handle(stream.Fd()))
	return kind == windows.FILE_TYPE_UNKNOWN
}

// messageBox shows each write, and waits for OK.
type messageBox struct{}

func (messageBox) Write(line []byte) (int, error) {
	text, err := windows.UTF16PtrFromString(strings.TrimSpace(string(line)))
	if err == nil {
		_, err = windows.MessageBox(0, text, windows.StringToUTF16Ptr("Wyrmlance"), windows.MB_ICONERROR|windows.MB_SETFOREGROUND)
	}
	return len(line), err
}
