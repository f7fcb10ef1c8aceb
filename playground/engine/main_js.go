package main

import "syscall/js"

// main answers the worker's messages for as long as the worker lives.
func main() {
	worker := js.Global()
	requests := make(chan string, 1) // the page sends one at a time
	worker.Set("onmessage", js.FuncOf(func(_ js.Value, args []js.Value) any {
		requests <- args[0].Get("data").String()
		return nil
	}))
	send := func(message string) { worker.Call("postMessage", message) }
	send(`{"last":true}`) // ready
	for request := range requests {
		respond(request, send)
	}
}
