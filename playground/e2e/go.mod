// This module has no Go code. It keeps node_modules out of ./... and these checks out of the library's download.
module github.com/knightstour/knightstour/playground/e2e

go 1.26.0
