package settings

import (
	"cmp"
	"reflect"
	"time"
)

// Off turns off a limit, or the keeping of records. board.yml writes it as 0; here, 0 stands for the default.
const Off = -1

// WithDefaults fills in each setting that is zero.
func (b Board) WithDefaults() Board {
	b.Zone = cmp.Or(b.Zone, time.Local)
	b.RetentionDays = cmp.Or(b.RetentionDays, 90)
	b.Callers.Patience = cmp.Or(b.Callers.Patience, 5*time.Second)
	b.Callers.Idle = cmp.Or(b.Callers.Idle, 5*time.Minute)
	b.Callers.Stall = cmp.Or(b.Callers.Stall, 30*time.Second)
	b.Callers.Rate = cmp.Or(b.Callers.Rate, 30)
	b.Serve.MaxConnections = cmp.Or(b.Serve.MaxConnections, 4096)
	b.Serve.MaxPerAddress = cmp.Or(b.Serve.MaxPerAddress, 16)
	return b
}

// countOrOff reads a number for which 0 is Off.
func countOrOff(v value) int { return cmp.Or(v.Count(), Off) }

// KeepsRecords reports whether callers' questions and notes are kept at all.
func (b *Board) KeepsRecords() bool { return b.RetentionDays != Off }

// OldestKept is the moment before which records are erased. If none are kept, it is in the far future.
func (b *Board) OldestKept(now time.Time) time.Time {
	const century = 100 * 365
	if !b.KeepsRecords() {
		return now.AddDate(0, 0, century)
	}
	return now.AddDate(0, 0, -min(b.RetentionDays, century))
}

// NeedRestart names the settings that differ from those that a process began with, and that it reads only then.
func (b *Board) NeedRestart(atStart *Board) (names []string) {
	if !reflect.DeepEqual(b.Model, atStart.Model) {
		names = append(names, "model")
	}
	if b.Meaning != atStart.Meaning {
		names = append(names, "meaning")
	}
	for _, protocol := range Protocols() {
		if b.Serve.Addresses[protocol] != atStart.Serve.Addresses[protocol] {
			names = append(names, "serve."+protocol)
		}
	}
	return names
}
