package netreport

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"wyrmlance/cmd/internal/trace"
	"wyrmlance/game/regular"
)

// Measure adds up the figures of a trace file, or of every trace in a folder.
func Measure(path string) (*Figures, error) {
	files, err := traceFiles(path)
	if err != nil {
		return nil, err
	}
	sum := new(Figures)
	for _, file := range files {
		m := newMeter()
		if err := readFile(file, m.take); err != nil {
			return nil, err
		}
		sum.Add(m.finish())
	}
	if sum.dragonMinutes == 0 {
		return nil, fmt.Errorf("%s holds no frame records: trace a window, or a swarm with --fps above 0", path)
	}
	return sum, nil
}

func traceFiles(path string) ([]string, error) {
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		return []string{path}, err
	}
	entries, err := os.ReadDir(path)
	if err != nil {
		return nil, err
	}
	var files []string
	for _, entry := range entries {
		if strings.EqualFold(filepath.Ext(entry.Name()), ".jsonl") {
			files = append(files, filepath.Join(path, entry.Name()))
		}
	}
	if len(files) == 0 {
		return nil, fmt.Errorf("%s holds no .jsonl trace", path)
	}
	return files, nil
}

func readFile(path string, visit func(*trace.Record)) error {
	file, err := regular.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	if err := trace.Read(file, visit); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}
