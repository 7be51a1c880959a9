package main

func notifyService() service {
	return service{name: "notify", build: func(*process) (registrant, error) { return unbuilt{}, nil }}
}
