package proxy

// onOwnStack calls f on a new goroutine, and waits for it. A dial or a TLS handshake needs twice the stack that a
// request does. A goroutine's stack seldom shrinks again, and a connection's goroutine may last for hours.
//
// A panic in f is raised in the caller, where it ends only that connection.
func onOwnStack(f func()) {
	panicked := make(chan any)
	go func() {
		defer func() { panicked <- recover() }()
		f()
	}()
	if p := <-panicked; p != nil {
		panic(p)
	}
}
