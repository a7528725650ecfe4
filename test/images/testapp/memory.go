package main

import (
	"bytes"
	"log"
	"net/http"
	"runtime"
)

// allocate fills so many MiB of memory at once, and then lets go of them.
func allocate(mebibytes int) {
	if mebibytes <= 0 {
		return
	}
	log.Printf("Allocating %d MiB", mebibytes)
	runtime.KeepAlive(bytes.Repeat([]byte{1}, min(mebibytes, 1024)<<20))
}

func serveAllocate(_ http.ResponseWriter, _ *http.Request, o options) { allocate(o.size) }
