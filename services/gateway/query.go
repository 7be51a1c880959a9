package gateway

import (
	"fmt"
	"net/url"
	"strings"

	"github.com/grpc-ecosystem/grpc-gateway/v2/runtime"
	"github.com/grpc-ecosystem/grpc-gateway/v2/utilities"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
)

// strictQuery refuses an unknown parameter by name, so that a mistyped filter never becomes no filter.
type strictQuery struct{}

func (strictQuery) Parse(request proto.Message, values url.Values, filter *utilities.DoubleArray) error {
	fields := request.ProtoReflect().Descriptor().Fields()
	for key := range values {
		name, _, _ := strings.Cut(key, ".")
		if fields.ByJSONName(name) == nil && fields.ByName(protoreflect.Name(name)) == nil {
			return fmt.Errorf("unknown query parameter %q", key)
		}
	}
	return new(runtime.DefaultQueryParser).Parse(request, values, filter)
}
