package main

import (
	"cmp"
	"errors"
	"net/url"
	"slices"
	"strings"
)

// findPublicURL falls back on the gateway's address, whose port is known only once it is taken.
func (p *process) findPublicURL() (string, error) {
	if p.given.has(publicURL) {
		return publicURL.in(p.given), nil
	}
	if slices.ContainsFunc(p.services, func(s service) bool { return s.front }) {
		if _, err := p.listen(listen); err != nil {
			return "", err
		}
	}
	return "http://" + cmp.Or(p.address(listen), listen.in(p.given)), nil
}

func asPublicURL(text string) (string, error) {
	parsed, err := url.Parse(text)
	if err != nil || parsed.Scheme != "http" && parsed.Scheme != "https" || parsed.Host == "" || strings.ContainsAny(text, "?#@") {
		return "", errors.New("must be an address such as https://draw.example.com")
	}
	return strings.TrimRight(text, "/"), nil
}
