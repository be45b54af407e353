package main

// parsedFlag is a flag whose text is checked as it is read, so that a wrong one is a usage error.
type parsedFlag[T ~string] struct {
	value *T
	parse func(string) (T, error)
}

func parsed[T ~string](value *T, parse func(string) (T, error)) parsedFlag[T] {
	return parsedFlag[T]{value, parse}
}

func (f parsedFlag[T]) String() string { return string(*f.value) }

func (f parsedFlag[T]) Type() string { return "string" }

func (f parsedFlag[T]) Set(text string) (err error) {
	*f.value, err = f.parse(text)
	return err
}
