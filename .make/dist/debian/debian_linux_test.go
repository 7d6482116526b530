package debian_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
)

func run(t *testing.T, program string, args ...string) string {
	t.Helper()
	command := exec.Command(program, args...)
	command.Dir, command.Env = "../../..", append(os.Environ(), "CGO_ENABLED=0")
	out, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", program, err, out)
	}
	return string(out)
}

func TestServersPackageNeedsNoDesktopAndLacksOnlyALicence(t *testing.T) {
	if _, err := exec.LookPath("lintian"); err != nil {
		t.Skip("lintian is not installed")
	}
	dir := t.TempDir()
	run(t, "go", "build", "-trimpath", "-buildvcs=false", "-ldflags", "-s -w", "-o", dir, "./cmd/wyrmlance-server", "./cmd/wyrmlance-meet")
	run(t, ".make/dist/debian/build", "wyrmlance-server", "1.2.3", runtime.GOARCH, dir, dir, dir)
	deb := filepath.Join(dir, "wyrmlance-server_1.2.3_"+runtime.GOARCH+".deb")

	if needs := run(t, "dpkg-deb", "--field", deb, "Depends", "Recommends"); needs != "Depends: passwd\n" {
		t.Errorf("the package needs %s", needs)
	}
	files := run(t, "dpkg-deb", "--contents", deb)
	for _, file := range []string{"bin/wyrmlance-server", "wyrmlance-server.service", "server.toml", "bin/wyrmlance-meet", "wyrmlance-meet.service", "meet.toml", "coturn.conf",
		"copyright", "NOTICES.txt"} {
		if !strings.Contains(files, "/"+file+"\n") {
			t.Errorf("the package lacks %s", file)
		}
	}
	for _, finding := range regexp.MustCompile(`(?m)^[EW]: .*`).FindAllString(run(t, "lintian", "--fail-on", "none", deb), -1) {
		if !strings.Contains(finding, "copyright-without-copyright-notice") {
			t.Error(finding)
		}
	}
}
