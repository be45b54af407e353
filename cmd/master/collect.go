package main

import (
	"runtime"
	"runtime/debug"
)

// putOffFirstCollection lets the heap reach 8 MB, and not 4, before it is first collected.
// A small board's door has given its first answer by then.
func putOffFirstCollection() {
	usual := debug.SetGCPercent(200)
	runtime.AddCleanup(new([64]byte), func(percent int) { debug.SetGCPercent(percent) }, usual)
}
