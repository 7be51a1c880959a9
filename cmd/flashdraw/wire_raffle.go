package main

func raffleService() service {
	return service{name: "raffle", build: func(*process) (registrant, error) { return unbuilt{}, nil }}
}
