package audit

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"google.golang.org/genproto/googleapis/api/annotations"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/descriptorpb"

	"github.com/flashdraw/flashdraw/pkg/auth"
	accountv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/account/v1"
)

// maxListed bounds how much of a list of ids is kept.
const maxListed = 50

// plainID is the form of every id that flashdraw makes.
var plainID = regexp.MustCompile(`^[0-9a-z_-]{1,64}$`)

// covers reports whether a call belongs in the log. A new RPC does, unless its proto says that it only reads.
func covers(method string, caller auth.Caller) bool {
	descriptor := auth.Methods()[method]
	switch {
	case descriptor == nil:
		return false
	case strings.HasPrefix(string(descriptor.Name()), "Export"):
		return true
	case !caller.IsStaff():
		return false
	case method == accountv1.PlayerService_SignInPlayers_FullMethodName:
		return caller.ID != 0 // A key calls it at every visit. A person who does gains the players' credentials.
	}
	options := descriptor.Options().(*descriptorpb.MethodOptions)
	return options.GetIdempotencyLevel() != descriptorpb.MethodOptions_NO_SIDE_EFFECTS &&
		proto.GetExtension(options, annotations.E_Http).(*annotations.HttpRule).GetGet() == ""
}

func isPreview(request proto.Message) bool {
	preview, ok := request.(interface{ GetPreview() bool })
	return ok && preview.GetPreview()
}

// collectIDs adds the ids at the top of a message that ids lacks. It takes nothing
// else, so no secret or personal data can reach the log, whatever an RPC is given.
func collectIDs(ids map[string]string, message proto.Message) {
	for field, value := range message.ProtoReflect().Range {
		if !holdsOurIDs(field) || ids[field.JSONName()] != "" {
			continue
		}
		if text := spell(field, value); text != "" {
			ids[field.JSONName()] = text
		}
	}
}

// holdsOurIDs leaves out ids that callers choose, which may well be phone numbers.
func holdsOurIDs(field protoreflect.FieldDescriptor) bool {
	name := strings.TrimSuffix(string(field.Name()), "s")
	return (name == "id" || strings.HasSuffix(name, "_id")) && !strings.HasSuffix(name, "external_id") && name != "request_id"
}

func spell(field protoreflect.FieldDescriptor, value protoreflect.Value) string {
	ids := []string{value.String()}
	if field.IsList() {
		ids = nil
		for i := range min(value.List().Len(), maxListed) {
			ids = append(ids, value.List().Get(i).String())
		}
	}
	text := strings.Join(slices.DeleteFunc(ids, func(id string) bool { return !plainID.MatchString(id) }), ",")
	if field.IsList() && value.List().Len() > maxListed {
		text += fmt.Sprintf(" and %d more", value.List().Len()-maxListed)
	}
	return text
}
