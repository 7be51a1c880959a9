package gateway

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"strings"
	"sync"

	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/flashdraw/flashdraw/pkg/transfer"
)

//go:embed openapi/flashdraw.swagger.json
var generatedOpenAPI []byte

type object = map[string]any

// openAPI is the generated description with the uploads added, since the generator does not know their routes.
var openAPI = sync.OnceValue(func() []byte {
	var api object
	if err := json.Unmarshal(generatedOpenAPI, &api); err != nil {
		panic(err) // The build embeds it.
	}
	paths := api["paths"].(object)
	for _, e := range declaredEndpoints() {
		if e.method.IsStreamingClient() {
			path, operation := describeUpload(e)
			if paths[path] == nil {
				paths[path] = object{}
			}
			paths[path].(object)["post"] = operation
		}
	}
	text, _ := json.Marshal(api) // It holds only what JSON does.
	return text
})

func describeUpload(e endpoint) (path string, operation object) {
	path = e.path
	parameters := []object{{"name": "file", "in": "body", "required": true, "schema": object{"type": "string", "format": "binary"}}}
	for i := range e.method.Input().Fields().Len() {
		field := e.method.Input().Fields().Get(i)
		parameter, placeholder := schemaOfValue(field), "{"+string(field.Name())+"}"
		parameter["name"], parameter["in"] = field.JSONName(), "query"
		if strings.Contains(path, placeholder) {
			path = strings.Replace(path, placeholder, "{"+field.JSONName()+"}", 1)
			parameter["in"], parameter["required"] = "path", true
		}
		if field.Name() != transfer.ChunkField {
			parameters = append(parameters, parameter)
		}
	}
	return path, object{
		"operationId": e.method.Name(), "tags": []any{e.method.Parent().Name()},
		"summary":  fmt.Sprintf("Takes a file of up to %d MiB as the body.", transfer.UploadOf(e.method).GetMaxMib()),
		"consumes": []string{"application/octet-stream"}, "parameters": parameters,
		"responses": object{"200": object{"description": "A successful response.", "schema": schemaOfMessage(e.method.Output())}},
	}
}

func schemaOfMessage(message protoreflect.MessageDescriptor) object {
	properties := object{}
	for i := range message.Fields().Len() {
		field := message.Fields().Get(i)
		properties[field.JSONName()] = schemaOfValue(field)
		if field.IsList() {
			properties[field.JSONName()] = object{"type": "array", "items": schemaOfValue(field)}
		}
	}
	return object{"type": "object", "properties": properties}
}

func schemaOfValue(field protoreflect.FieldDescriptor) object {
	switch kind := field.Kind(); {
	case kind == protoreflect.BoolKind:
		return object{"type": "boolean"}
	case kind == protoreflect.Int32Kind:
		return object{"type": "integer"}
	case kind == protoreflect.MessageKind && field.Message().ParentFile().Package() != "google.protobuf":
		return schemaOfMessage(field.Message())
	default: // So are 64-bit numbers, enums and times.
		return object{"type": "string"}
	}
}
