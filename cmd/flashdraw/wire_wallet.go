package main

func walletService() service {
	return service{name: "wallet", build: func(*process) (registrant, error) { return unbuilt{}, nil }}
}
