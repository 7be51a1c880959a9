package stack

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"errors"
	"net"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// User is the account that MySQL, and Kafka with SASL, give to flashdraw.
const User = "flashdraw"

// Security is a throwaway authority, a certificate for loopback that it signed, and a password.
type Security struct {
	CAFile, CertFile, KeyFile string
	Password                  string
	// keystoreFile holds the key and the certificate together, as Kafka wants them.
	keystoreFile string
	roots        *x509.CertPool
}

// NewSecurity writes a new authority and certificate into dir.
func NewSecurity(dir string) (*Security, error) {
	authority, authorityKey, err := issue(&x509.Certificate{
		Subject: pkix.Name{CommonName: "flashdraw test authority"},
		IsCA:    true, BasicConstraintsValid: true, KeyUsage: x509.KeyUsageCertSign,
	}, nil, nil)
	if err != nil {
		return nil, err
	}
	leaf, key, err := issue(&x509.Certificate{
		Subject:  pkix.Name{CommonName: "localhost"},
		DNSNames: []string{"localhost"}, IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)},
	}, authority, authorityKey)
	if err != nil {
		return nil, err
	}
	keyDER, err := x509.MarshalPKCS8PrivateKey(key)
	if err != nil {
		return nil, err
	}
	s := &Security{
		CAFile: filepath.Join(dir, "ca.pem"), CertFile: filepath.Join(dir, "cert.pem"), KeyFile: filepath.Join(dir, "key.pem"),
		Password: NewSecret(), keystoreFile: filepath.Join(dir, "keystore.pem"), roots: x509.NewCertPool(),
	}
	s.roots.AddCert(authority)
	keyPEM := pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: keyDER})
	return s, errors.Join(
		os.MkdirAll(dir, 0o700),
		os.WriteFile(s.CAFile, certificatePEM(authority), 0o600),
		os.WriteFile(s.CertFile, certificatePEM(leaf), 0o600),
		os.WriteFile(s.KeyFile, keyPEM, 0o600),
		os.WriteFile(s.keystoreFile, slices.Concat(keyPEM, certificatePEM(leaf)), 0o600),
	)
}

// ClientTLS trusts this authority alone. For a nil Security it is nil, which means plain text.
func (s *Security) ClientTLS() *tls.Config {
	if s == nil {
		return nil
	}
	return &tls.Config{RootCAs: s.roots, ServerName: "127.0.0.1", MinVersion: tls.VersionTLS12}
}

// issue signs template for a new key. Without a parent, the certificate signs itself.
func issue(template, parent *x509.Certificate, parentKey *ecdsa.PrivateKey) (*x509.Certificate, *ecdsa.PrivateKey, error) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return nil, nil, err
	}
	if parent == nil {
		parent, parentKey = template, key
	}
	template.NotBefore, template.NotAfter = time.Now().Add(-time.Hour), time.Now().Add(24*time.Hour)
	der, err := x509.CreateCertificate(rand.Reader, template, parent, key.Public(), parentKey)
	if err != nil {
		return nil, nil, err
	}
	certificate, err := x509.ParseCertificate(der)
	return certificate, key, err
}

func certificatePEM(certificate *x509.Certificate) []byte {
	return pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate.Raw})
}
