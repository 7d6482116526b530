package sound

import "github.com/ebitengine/purego"

// muteDriverLogs keeps ALSA and its JACK plug-in off standard error. With no
// device they write dozens of lines there, which would bury the game's own.
func muteDriverLogs() {
	for library, setHandler := range map[string]string{
		"libasound.so.2": "snd_lib_error_set_handler",
		"libjack.so.0":   "jack_set_error_function",
	} {
		handle, err := purego.Dlopen(library, purego.RTLD_LAZY)
		if err != nil {
			continue
		}
		if set, err := purego.Dlsym(handle, setHandler); err == nil {
			purego.SyscallN(set, purego.NewCallback(func() {}))
		}
	}
}

// The sound server moves the game from one output to another by itself.
func outputPluggedIn() bool { return true }
