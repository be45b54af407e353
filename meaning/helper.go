package meaning

import (
	"runtime"
	"sync/atomic"
)

// helper is a second core for one text. It stays awake between jobs, as waking takes longer than one of them.
// The zero value is no help, and no job waits for a helper that has not begun it.
type helper struct {
	current    atomic.Pointer[job]
	isFinished atomic.Bool
}

// job is steps in a row. The caller takes them from the start and the helper from the end, until they meet.
type job struct {
	steps       int
	do          func(step, next int)
	taken, done atomic.Int32
}

// run takes part in each job until the helper is finished.
func (h *helper) run() {
	for !h.isFinished.Load() {
		if j := h.current.Swap(nil); j != nil {
			j.work(j.steps-1, -1)
		}
		runtime.Gosched()
	}
}

// share does each step once, and tells it which one the same core is likely to do next.
func (h *helper) share(steps int, do func(step, next int)) {
	j := &job{steps: steps, do: do}
	h.current.Store(j)
	j.work(0, 1)
	for int(j.done.Load()) < steps {
		runtime.Gosched()
	}
}

func (j *job) work(step, direction int) {
	for ; int(j.taken.Add(1)) <= j.steps; step += direction {
		j.do(step, min(max(step+direction, 0), j.steps-1))
		j.done.Add(1)
	}
}
