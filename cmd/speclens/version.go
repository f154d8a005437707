package main

import (
	"runtime/debug"
	"strings"
)

// release is set by the release build.
var release string

// version is the release, or else what the Go toolchain made of the checkout's tag or commit.
func version() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version[1:]
	}
	return "devel"
}
