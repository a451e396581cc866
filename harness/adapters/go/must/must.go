// Package must keeps the tests short: an error in setting one up is a panic.
package must

import (
	"os"
	"path/filepath"
	"strconv"
	"syscall"
)

func Do(err error) {
	if err != nil {
		panic(err)
	}
}

func Get[T any](value T, err error) T {
	Do(err)
	return value
}

// FailWithin runs a call while no file may grow beyond so many bytes, which cuts a write short as a
// full disk does. It panics unless the call fails.
func FailWithin(bytes uint64, call func() error) {
	var usual syscall.Rlimit
	Do(syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
	Do(syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: bytes, Max: usual.Max}))
	err := call()
	Do(syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual))
	if err == nil {
		panic("the call succeeded")
	}
}

// WhileFailing runs a call while every read and write fails on this process's open copies of a file.
func WhileFailing(path string, call func()) {
	useless := Get(os.Open("/"))
	defer useless.Close()
	for _, link := range Get(filepath.Glob("/proc/self/fd/*")) {
		if target, _ := os.Readlink(link); target == path {
			descriptor := Get(strconv.Atoi(filepath.Base(link)))
			saved := Get(syscall.Dup(descriptor))
			Do(syscall.Dup3(int(useless.Fd()), descriptor, 0))
			defer syscall.Close(saved)
			defer syscall.Dup3(saved, descriptor, 0)
		}
	}
	call()
}
