// Package e2e tests and measures the real binary, in real terminals.
package e2e
