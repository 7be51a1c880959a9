package main

import "google.golang.org/grpc"

// unbuilt holds the name of a service that has no calls yet.
type unbuilt struct{}

func (unbuilt) Register(grpc.ServiceRegistrar) {}
