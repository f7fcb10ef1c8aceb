// Playground builds a web page that runs the knightstour package in WebAssembly, and serves it on loopback.
//
// From a clone:
//
//	go run ./playground          # serve it, and print the address
//	go run ./playground -o DIR   # write it to a folder, for any static host
package main

import (
	"flag"
	"fmt"
	"log"
	"net"
	"net/http"
	"strconv"
)

func main() {
	log.SetFlags(0)
	log.SetPrefix("playground: ")
	dir := flag.String("o", "", "write the page to this `folder`, and do not serve it")
	port := flag.Int("port", 0, "serve on this `port`; 0 takes a free one")
	flag.Parse()
	if flag.NArg() > 0 {
		log.Fatalf("unexpected argument %q: to write a folder, use -o", flag.Arg(0))
	}
	if *dir != "" && *port != 0 {
		log.Fatal("-o serves nothing, so -port does not apply")
	}

	page, err := build()
	if err == nil && *dir != "" {
		err = page.write(*dir)
	} else if err == nil {
		err = serve(page, *port)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func serve(page site, port int) error {
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(port)))
	if err != nil {
		return err
	}
	fmt.Printf("http://%v/\n", listener.Addr())
	return http.Serve(listener, page)
}
