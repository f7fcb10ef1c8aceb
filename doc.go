// Package knightstour finds, lists and counts knight's tours.
package knightstour
