package fx

import "neonbreak/internal/draw/scene"

// Thrifty returns the options for frames that must take fewer bytes. thrift is that of a term.Frame.
func (o Options) Thrifty(thrift int) Options {
	if thrift > 0 {
		o.StillFloor = true
	}
	if thrift > 1 {
		o.Effects = min(o.Effects, scene.Medium)
	}
	return o
}
