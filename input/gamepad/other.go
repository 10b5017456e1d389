//go:build !linux

package gamepad

import "context"

// Watch never reports anything.
func (Folders) Watch(context.Context, func(work func())) <-chan Report { return nil }

// Describe says why there is no gamepad.
func (Folders) Describe() (text string, denied bool) { return "read only on Linux", false }
