// The release tools are a module of their own, so that the game does not depend on their libraries.
module wyrmlance/dist

go 1.26.2

require (
	github.com/anchore/quill v0.7.1
	github.com/blacktop/go-macho v1.1.298
	howett.net/plist v1.0.1
)

require (
	github.com/anchore/go-logger v0.0.0-20251106021608-a5b0513fa9a9 // indirect
	github.com/anchore/go-macholibre v0.0.0-20250826193721-3cd206ca93aa // indirect
	github.com/blacktop/go-dwarf v1.1.0 // indirect
	github.com/go-restruct/restruct v1.2.0-alpha // indirect
	github.com/google/uuid v1.6.0 // indirect
	github.com/pkg/errors v0.9.1 // indirect
	github.com/scylladb/go-set v1.0.3-0.20200225121959-cc7b2070d91e // indirect
)
