package delivery

import (
	"fmt"
	"strings"

	"google.golang.org/protobuf/proto"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	"github.com/flashdraw/flashdraw/pkg/contact"
	deliveryv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/delivery/v1"
	"github.com/flashdraw/flashdraw/pkg/secret"
)

// tidyAddress checks an address, and puts each of its parts on one line.
func tidyAddress(typed *deliveryv1.Address) (*deliveryv1.Address, error) {
	var mistakes apierr.Fields
	required := func(field, text string) string {
		if text = oneLine(text); text == "" {
			mistakes.Add("address."+field, "is required")
		}
		return text
	}
	address := &deliveryv1.Address{
		Recipient: required("recipient", typed.GetRecipient()), Text: required("text", typed.GetText()), PostalCode: oneLine(typed.GetPostalCode()),
	}
	var err error
	if address.Phone, err = contact.Phone(required("phone", typed.GetPhone())); err != nil {
		mistakes.Add("address.phone", "%v", err)
	}
	return address, mistakes.Err()
}

func oneLine(text string) string {
	return strings.Join(strings.Fields(text), " ")
}

func sealAddress(box secret.Box, address *deliveryv1.Address) ([]byte, error) {
	plain, err := proto.Marshal(address)
	if err != nil {
		return nil, fmt.Errorf("encode an address: %w", err)
	}
	return box.Seal(plain), nil
}

// openAddress returns nil if there is none.
func openAddress(box secret.Box, sealed []byte) (*deliveryv1.Address, error) {
	if len(sealed) == 0 {
		return nil, nil
	}
	plain, err := box.Open(sealed)
	if err != nil {
		return nil, fmt.Errorf("open an address: %w", err)
	}
	address := new(deliveryv1.Address)
	return address, proto.Unmarshal(plain, address)
}
