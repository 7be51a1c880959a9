package main

func deliveryService() service {
	return service{name: "delivery", build: func(*process) (registrant, error) { return unbuilt{}, nil }}
}
