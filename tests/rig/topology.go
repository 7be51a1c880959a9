package rig

import "slices"

// The services, as `flashdraw serve` names them.
const (
	Gateway  = "gateway"
	Draw     = "draw"
	Preheat  = "preheat"
	Record   = "record"
	Campaign = "campaign"
	Account  = "account"
	Wallet   = "wallet"
	Raffle   = "raffle"
	Delivery = "delivery"
	Notify   = "notify"
)

var (
	// BackOffice lists the services that a draw does not pass through.
	BackOffice = []string{Preheat, Record, Campaign, Account, Wallet, Raffle, Delivery, Notify}
	// Services lists them all.
	Services = append([]string{Gateway, Draw}, BackOffice...)
)

// Topology gives the services of each process.
type Topology [][]string

// OneProcess runs every service together.
func OneProcess() Topology { return Topology{Services} }

// ProcessPerService runs each service alone.
func ProcessPerService() Topology { return slices.Collect(slices.Chunk(Services, 1)) }

// DrawNodes runs count processes of gateway and draw together, and one for the rest.
func DrawNodes(count int) Topology {
	return append(slices.Repeat(Topology{{Gateway, Draw}}, count), BackOffice)
}

// Split runs gateways and draw instances in processes of their own, and one for the rest.
func Split(gateways, draws int) Topology {
	return slices.Concat(slices.Repeat(Topology{{Gateway}}, gateways), slices.Repeat(Topology{{Draw}}, draws), Topology{BackOffice})
}
