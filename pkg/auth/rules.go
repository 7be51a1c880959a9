package auth

import (
	"sync"

	"google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/grpc/reflection/grpc_reflection_v1"
	"google.golang.org/grpc/reflection/grpc_reflection_v1alpha"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/reflect/protoregistry"

	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
)

// Allowed returns the roles that may call a method, named as gRPC names it.
// It is empty, and so admits nobody, if the method declares none.
func Allowed(method string) []apiv1.Role {
	return rules()[method]
}

var rules = sync.OnceValue(func() map[string][]apiv1.Role {
	// gRPC's own services cannot carry our option.
	anyone := []apiv1.Role{apiv1.Role_ANYONE}
	rules := map[string][]apiv1.Role{
		grpc_health_v1.Health_Check_FullMethodName:                                   anyone,
		grpc_health_v1.Health_List_FullMethodName:                                    anyone,
		grpc_health_v1.Health_Watch_FullMethodName:                                   anyone,
		grpc_reflection_v1.ServerReflection_ServerReflectionInfo_FullMethodName:      anyone,
		grpc_reflection_v1alpha.ServerReflection_ServerReflectionInfo_FullMethodName: anyone,
	}
	for name, method := range Methods() {
		rules[name] = proto.GetExtension(method.Options(), apiv1.E_Allow).([]apiv1.Role)
	}
	return rules
})

// Methods returns every RPC of flashdraw that is linked in, by its gRPC name.
// Callers must not change the map.
func Methods() map[string]protoreflect.MethodDescriptor {
	return methods()
}

var methods = sync.OnceValue(func() map[string]protoreflect.MethodDescriptor {
	methods := map[string]protoreflect.MethodDescriptor{}
	for file := range protoregistry.GlobalFiles.RangeFiles {
		if file.Package().Parent().Parent() != "flashdraw" {
			continue
		}
		for i := range file.Services().Len() {
			service := file.Services().Get(i)
			for j := range service.Methods().Len() {
				method := service.Methods().Get(j)
				methods["/"+string(service.FullName())+"/"+string(method.Name())] = method
			}
		}
	}
	return methods
})
