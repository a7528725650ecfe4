// Command hello is the sample: it answers "Hello $TARGET!" on $PORT.
package main

import (
	"cmp"
	"fmt"
	"log"
	"net/http"
	"os"
	"time"
)

func main() {
	target := cmp.Or(os.Getenv("TARGET"), "World")
	server := &http.Server{
		Addr:              ":" + cmp.Or(os.Getenv("PORT"), "8080"),
		ReadHeaderTimeout: time.Minute,
		Handler: http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Type", "text/plain; charset=utf-8")
			_, _ = fmt.Fprintf(w, "Hello %s!\n", target)
		}),
	}
	log.Print("Listening on ", server.Addr)
	log.Fatal(server.ListenAndServe())
}
