package gateway

import (
	"net/url"
	"strings"

	"github.com/grpc-ecosystem/grpc-gateway/v2/runtime"
	"github.com/grpc-ecosystem/grpc-gateway/v2/utilities"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/flashdraw/flashdraw/pkg/apierr"
)

// checkQuery refuses by name a parameter that the call would ignore, so that a mistyped filter never becomes no filter.
func (m match) checkQuery() error {
	values, err := url.ParseQuery(m.url.RawQuery)
	if err != nil {
		return cannotRead(err.Error())
	}
	var fields apierr.Fields
	for key := range values {
		switch field := fieldOf(m.method.Input(), key); {
		case field == nil:
			fields.Add(key, "is an unknown query parameter")
		case m.pathValues[string(field.Name())] != "":
			fields.Add(key, "is in the path, and cannot be a query parameter too")
		case m.body == "*" || m.body == string(field.Name()):
			fields.Add(key, "belongs in the body, not in the query")
		}
	}
	return fields.Err()
}

func fieldOf(request protoreflect.MessageDescriptor, key string) protoreflect.FieldDescriptor {
	name, _, _ := strings.Cut(key, ".")
	if field := request.Fields().ByJSONName(name); field != nil {
		return field
	}
	return request.Fields().ByName(protoreflect.Name(name))
}

// anyCaseQuery takes an enum's value in any letter case, as in format=csv.
type anyCaseQuery struct{}

func (anyCaseQuery) Parse(request proto.Message, values url.Values, filter *utilities.DoubleArray) error {
	for key, list := range values {
		if field := fieldOf(request.ProtoReflect().Descriptor(), key); field != nil && field.Enum() != nil {
			for i, value := range list {
				list[i] = strings.ToUpper(value)
			}
		}
	}
	return new(runtime.DefaultQueryParser).Parse(request, values, filter)
}
