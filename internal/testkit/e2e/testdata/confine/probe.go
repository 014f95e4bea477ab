// This probe does without fmt and net, as an isolated build compiles all that it imports.
package main

import (
	"os"
	"strconv"
	"strings"
	"syscall"
)

func try(verb, target string) error {
	number, _ := strconv.Atoi(target)
	switch verb {
	case "read":
		_, err := os.Open(target)
		return err
	case "write":
		_, err := os.OpenFile(target, os.O_WRONLY|os.O_CREATE, 0o666)
		return err
	case "signal":
		return syscall.Kill(number, 0)
	case "connect":
		socket, err := syscall.Socket(syscall.AF_INET, syscall.SOCK_STREAM, 0)
		if err != nil {
			return err
		}
		return syscall.Connect(socket, &syscall.SockaddrInet4{Port: number, Addr: [4]byte{127, 0, 0, 1}})
	}
	if os.Getenv(target) == "" {
		return os.ErrNotExist
	}
	return nil
}

func main() {
	for _, word := range os.Args[1:] {
		verb, target, _ := strings.Cut(word, "=")
		answer := " yes\n"
		if err := try(verb, target); err != nil {
			answer = " no\n"
		}
		os.Stdout.WriteString(word + answer)
	}
	os.Stdout.WriteString("done\n")
}
