// Package worldtest has checks that the tests of every game share.
package worldtest

import (
	"reflect"
	"slices"
	"unsafe"

	"neonbreak/world"
)

// Unhashed changes each field of a world in turn, but for those skipped by name,
// and lists the ones that its hash does not notice. No slice in it may be empty.
func Unhashed(w world.World, skipped ...string) (paths []string) {
	original := w.Hash()
	var visit func(path string, v reflect.Value)
	visit = func(path string, v reflect.Value) {
		v = reflect.NewAt(v.Type(), unsafe.Pointer(v.UnsafeAddr())).Elem()
		saved := reflect.ValueOf(v.Interface())
		switch {
		case v.Kind() == reflect.Struct:
			for i := range v.NumField() {
				if name := v.Type().Field(i).Name; !slices.Contains(skipped, name) {
					visit(path+"."+name, v.Field(i))
				}
			}
			return
		case v.Kind() == reflect.Slice || v.Kind() == reflect.Array:
			visit(path+"[]", v.Index(v.Len()-1))
			return
		case v.CanInt():
			v.SetInt(v.Int() + 1)
		case v.CanUint():
			v.SetUint(v.Uint() + 1)
		default:
			v.SetBool(!v.Bool())
		}
		if w.Hash() == original {
			paths = append(paths, path)
		}
		v.Set(saved)
	}
	visit("World", reflect.ValueOf(w).Elem())
	return paths
}
