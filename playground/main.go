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

	if err := run(*dir, *port); err != nil {
		log.Fatal(err)
	}
}

// run builds the page, and writes it to dir or, if that is empty, serves it.
func run(dir string, port int) error {
	page, err := build()
	if err != nil {
		return err
	}
	if dir != "" {
		return write(page, dir)
	}
	listener, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", port))
	if err != nil {
		return err
	}
	fmt.Printf("http://%v/\n", listener.Addr())
	return http.Serve(listener, http.FileServerFS(page))
}
