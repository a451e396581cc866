// Package must keeps the tests short: an error in setting one up is a panic.
package must

func Do(err error) {
	if err != nil {
		panic(err)
	}
}

func Get[T any](value T, err error) T {
	Do(err)
	return value
}
