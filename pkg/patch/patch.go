// Package patch applies an update mask to a resource.
package patch

import (
	"slices"
	"strings"

	"google.golang.org/genproto/googleapis/api/annotations"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/known/fieldmaskpb"

	"github.com/flashdraw/flashdraw/pkg/apierr"
)

// Everything is the mask that replaces a whole resource.
var Everything = &fieldmaskpb.FieldMask{Paths: []string{"*"}}

// Apply returns a copy of stored with the masked fields taken from sent. An
// empty mask means the fields that sent has. Output-only fields are passed over,
// so that a client may send back all that it was given.
func Apply[M proto.Message](stored, sent M, mask *fieldmaskpb.FieldMask) (M, error) {
	result := proto.CloneOf(stored)
	from := proto.Clone(sent).ProtoReflect()
	var mistakes apierr.Fields
	for _, path := range maskedPaths(from, mask.GetPaths()) {
		if _, err := fieldmaskpb.New(sent, path); err != nil {
			mistakes.Add("updateMask", "%q is not a field of %s", path, from.Descriptor().Name())
		} else {
			copyField(result.ProtoReflect(), from, path)
		}
	}
	return result, mistakes.Err()
}

// maskedPaths spells out the empty mask and "*".
func maskedPaths(sent protoreflect.Message, paths []string) (masked []string) {
	every := slices.Contains(paths, "*")
	if len(paths) > 0 && !every {
		return paths
	}
	fields := sent.Descriptor().Fields()
	for i := range fields.Len() {
		if field := fields.Get(i); every || sent.Has(field) {
			masked = append(masked, field.TextName())
		}
	}
	return masked
}

// copyField follows a valid path such as "wheel.miss_weight", and leaves the field's siblings as they are.
func copyField(to, from protoreflect.Message, path string) {
	name, rest, nested := strings.Cut(path, ".")
	switch field := from.Descriptor().Fields().ByTextName(name); {
	case isOutputOnly(field):
	case nested:
		copyField(to.Mutable(field).Message(), from.Get(field).Message(), rest)
	case from.Has(field):
		to.Set(field, from.Get(field))
	default:
		to.Clear(field)
	}
}

func isOutputOnly(field protoreflect.FieldDescriptor) bool {
	behaviors := proto.GetExtension(field.Options(), annotations.E_FieldBehavior).([]annotations.FieldBehavior)
	return slices.Contains(behaviors, annotations.FieldBehavior_OUTPUT_ONLY)
}
