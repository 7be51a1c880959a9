package campaign

import (
	"slices"

	"google.golang.org/genproto/googleapis/api/annotations"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/known/fieldmaskpb"

	"github.com/flashdraw/flashdraw/pkg/apierr"
)

// everyField is the mask that replaces a whole resource.
var everyField = &fieldmaskpb.FieldMask{Paths: []string{"*"}}

// patched returns a copy of stored with the masked fields taken from sent. An
// empty mask means the fields that sent has. Output-only fields are passed over,
// so that a client may send back all that it was given.
func patched[M proto.Message](stored, sent M, mask *fieldmaskpb.FieldMask) (M, error) {
	result := proto.CloneOf(stored)
	to, from := result.ProtoReflect(), proto.Clone(sent).ProtoReflect()
	fields, err := maskedFields(from, mask.GetPaths())
	for _, field := range fields {
		switch {
		case isOutputOnly(field):
		case from.Has(field):
			to.Set(field, from.Get(field))
		default:
			to.Clear(field)
		}
	}
	return result, err
}

func maskedFields(sent protoreflect.Message, paths []string) (masked []protoreflect.FieldDescriptor, _ error) {
	fields := sent.Descriptor().Fields()
	var mistakes apierr.Fields
	for _, path := range paths {
		if path != "*" && fields.ByTextName(path) == nil {
			mistakes.Add("updateMask", "%q is not a top-level field of %s", path, sent.Descriptor().Name())
		}
	}
	for i := range fields.Len() {
		field := fields.Get(i)
		if len(paths) == 0 && sent.Has(field) || slices.Contains(paths, "*") || slices.Contains(paths, field.TextName()) {
			masked = append(masked, field)
		}
	}
	return masked, mistakes.Err()
}

func isOutputOnly(field protoreflect.FieldDescriptor) bool {
	behaviors := proto.GetExtension(field.Options(), annotations.E_FieldBehavior).([]annotations.FieldBehavior)
	return slices.Contains(behaviors, annotations.FieldBehavior_OUTPUT_ONLY)
}
