package child

// allowFiles has no limit to set on Windows.
func allowFiles() (int64, error) { return usualFiles, nil }
