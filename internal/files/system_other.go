//go:build unix && !linux

package files

import "os"

func copyAccessList(*os.File, string) error { return nil }

// IsOnNetwork cannot tell on this system, so it gives the safe answer.
func IsOnNetwork(string) bool { return true }
