package cli

import "runtime/debug"

// release is also read by the Makefile.
const release = "1.3.0"

// commit is set by the Makefile, which finds it in git or in the source archive.
var commit string

// version returns the release and, if it is known, the commit, as in "1.0.0 (5451672)".
func version() string {
	built := commit
	if built == "" {
		built = commitFromBuildInfo()
	}
	if built == "" {
		return release
	}
	return release + " (" + built + ")"
}

// commitFromBuildInfo returns the commit that a plain go build records, or "" if there is none.
func commitFromBuildInfo() string {
	const shortLength = 7 // as the Makefile shortens it
	info, ok := debug.ReadBuildInfo()
	if !ok {
		return ""
	}
	for _, setting := range info.Settings {
		if setting.Key == "vcs.revision" {
			return setting.Value[:min(len(setting.Value), shortLength)]
		}
	}
	return ""
}
