package watch

import (
	"hash/maphash"
	"reflect"
	"sync"
)

// maxSharedBytes is the size of the largest value that is shared. The table keeps its values alive after their
// objects are gone, so this also bounds what a tenant can make it hold.
const maxSharedBytes = 4 << 10

// recent holds values that cached objects have had lately, by their hash. A value replaces any other in its slot, so
// the table needs no cleaning, and a collision costs only a chance to share.
var recent struct {
	sync.Mutex
	values [1 << 13]any
}

var seed = maphash.MakeSeed()

// shared returns a copy of the object that obj points to. Where a string, slice, pointer or map of strings in it equals
// one that was seen lately, in an object of any kind, the copy refers to that one.
//
// Children repeat their parent's labels and parts of its spec, and most other strings are the same in all objects,
// yet the decoder allocates each anew. To share them is safe because nothing may change a cached object.
func shared[T any](obj T) T {
	copied := shallowCopy(reflect.ValueOf(obj))
	share(copied.Elem())
	return copied.Interface().(T)
}

// digest describes a value and all that it refers to. It leaves out what share does not look into, such as unexported
// fields. Unequal values may therefore have the same digest.
type digest struct {
	hash  uint64
	bytes int
}

func (d *digest) add(part digest) {
	d.hash, d.bytes = d.hash*31+part.hash, d.bytes+part.bytes
}

// share replaces the references in v by shared ones. It never writes to what v refers to, but to a copy: an informer
// may transform an object twice, and by the second time other objects have parts of it.
func share(v reflect.Value) (d digest) {
	if !v.CanSet() {
		return d
	}
	switch kind := v.Kind(); {
	case kind == reflect.Struct:
		for i := range v.NumField() {
			d.add(share(v.Field(i)))
		}
		return d
	case v.CanInt():
		return digest{hash: uint64(v.Int())}
	case v.IsZero():
		return d
	case kind == reflect.String:
		d = digest{hash: maphash.String(seed, v.String()), bytes: v.Len()}
	case kind == reflect.Pointer:
		v.Set(shallowCopy(v))
		d = share(v.Elem())
		d.bytes += int(v.Type().Elem().Size())
	case kind == reflect.Slice && v.Type().Elem().Kind() != reflect.Uint8:
		d = shareElements(v)
	case v.Type() == reflect.TypeFor[map[string]string]():
		d = shareEntries(v.Addr().Interface().(*map[string]string))
	case kind == reflect.Bool:
		return digest{hash: 1}
	default:
		return d
	}
	if d.bytes <= maxSharedBytes {
		v.Set(reflect.ValueOf(firstSeen(v.Interface(), d.hash)))
	}
	return d
}

func shareElements(slice reflect.Value) (d digest) {
	copied := reflect.MakeSlice(slice.Type(), slice.Len(), slice.Len())
	reflect.Copy(copied, slice)
	for i := range copied.Len() {
		d.add(share(copied.Index(i)))
	}
	slice.Set(copied)
	d.bytes += slice.Len() * int(slice.Type().Elem().Size())
	return d
}

func shareEntries(m *map[string]string) (d digest) {
	copied := make(map[string]string, len(*m))
	var entry struct{ Key, Value string }
	for entry.Key, entry.Value = range *m {
		part := share(reflect.ValueOf(&entry).Elem())
		copied[entry.Key] = entry.Value
		d.hash, d.bytes = d.hash^part.hash, d.bytes+part.bytes // The order of the entries must not matter.
	}
	*m = copied
	return d
}

func shallowCopy(pointer reflect.Value) reflect.Value {
	copied := reflect.New(pointer.Type().Elem())
	copied.Elem().Set(pointer.Elem())
	return copied
}

// firstSeen returns the recent value that equals this one. If there is none, this one takes the slot.
func firstSeen(value any, hash uint64) any {
	type key struct {
		reflect.Type
		hash uint64
	}
	slot := &recent.values[maphash.Comparable(seed, key{reflect.TypeOf(value), hash})%uint64(len(recent.values))]
	recent.Lock()
	defer recent.Unlock()
	if !reflect.DeepEqual(*slot, value) {
		*slot = value
	}
	return *slot
}
