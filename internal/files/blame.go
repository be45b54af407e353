package files

type blamed struct {
	error
	file string
}

func (b blamed) Unwrap() error { return b.error }

// Blame marks an error as the fault of a file, and leaves its text as it is.
func Blame(file string, err error) error {
	if err == nil {
		return nil
	}
	return blamed{err, file}
}

// Blamed lists the files that an error, or any that it holds, is the fault of.
func Blamed(err error) (names []string) {
	switch wrapper := err.(type) { //nolint:errorlint // errors.As would stop at the first
	case blamed:
		return append(Blamed(wrapper.error), wrapper.file)
	case interface{ Unwrap() error }:
		return Blamed(wrapper.Unwrap())
	case interface{ Unwrap() []error }:
		for _, inner := range wrapper.Unwrap() {
			names = append(names, Blamed(inner)...)
		}
	}
	return names
}
