package records

import (
	"fmt"
	"slices"
	"time"
)

// Waits are percentiles of some waits.
type Waits struct {
	Median time.Duration `json:"p50_ns"`
	P90    time.Duration `json:"p90_ns"`
	P99    time.Duration `json:"p99_ns"`
}

// WaitsOf sorts waits and takes their percentiles.
func WaitsOf(waits []time.Duration) Waits {
	if len(waits) == 0 {
		return Waits{}
	}
	slices.Sort(waits)
	at := func(percent int) time.Duration { return waits[(len(waits)*percent+99)/100-1] }
	return Waits{at(50), at(90), at(99)}
}

func (w Waits) String() string {
	short := func(d time.Duration) string {
		switch {
		case d < 10*time.Millisecond:
			return fmt.Sprintf("%.1f ms", d.Seconds()*1000)
		case d < time.Second:
			return fmt.Sprintf("%d ms", d.Milliseconds())
		}
		return fmt.Sprintf("%.1f s", d.Seconds())
	}
	return fmt.Sprintf("median %s, 90%% within %s, 99%% within %s", short(w.Median), short(w.P90), short(w.P99))
}
