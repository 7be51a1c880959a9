package delivery

import "github.com/flashdraw/flashdraw/pkg/secret"

const (
	addressPurpose = "shipping address"
	couponPurpose  = "coupon code"
	webhookPurpose = "webhook secret"
)

// SealedColumns lists what the service encrypts, for a rotation of the secret.
func SealedColumns() []secret.Column {
	return []secret.Column{
		{Table: "delivery", Sealed: "address_sealed", Purpose: addressPurpose},
		{Table: "coupon_code", Key: []string{"product_id", "number"}, Sealed: "code_sealed", Hash: "code_hash", Purpose: couponPurpose},
		{Table: "webhook", Sealed: "secret_sealed", Purpose: webhookPurpose},
		{Table: "webhook", Sealed: "old_secret_sealed", Purpose: webhookPurpose},
	}
}

type boxes struct {
	address, coupon, webhook secret.Box
}

func newBoxes(root secret.Secret) boxes {
	return boxes{address: root.Box(addressPurpose), coupon: root.Box(couponPurpose), webhook: root.Box(webhookPurpose)}
}
