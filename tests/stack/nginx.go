package stack

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"syscall"
)

// Nginx is nginx running deploy/nginx/nginx.conf as it is shipped.
type Nginx struct{ Server }

// StartNginx starts nginx in front of the gateways at these host:port addresses.
func StartNginx(ctx context.Context, options Options, gateways ...string) (*Nginx, error) {
	// The program in bin is a wrapper that forces its own prefix.
	program, err := installed("servers", "sbin", "nginx")
	if err != nil {
		return nil, err
	}
	server, err := newServer(program, options)
	if err != nil {
		return nil, err
	}
	n := &Nginx{server}
	config, err := copyConfig("nginx/nginx.conf", n.Dir)
	if err != nil {
		return nil, err
	}
	if err := writeLines(filepath.Join(n.Dir, "listen.conf"), fmt.Sprintf("listen %s backlog=4096;", n.Addr)); err != nil {
		return nil, err
	}
	if err := n.writeNodes(gateways); err != nil {
		return nil, err
	}
	globals := "daemon off;"
	if os.Geteuid() == 0 {
		globals += " user root;" // Workers would otherwise run as nobody, who cannot enter the folder.
	}
	n.Args = []string{"-p", n.Dir, "-c", config, "-e", "stderr", "-g", globals}
	n.Ready, n.OrphanSignal = n.accepts, syscall.SIGTERM
	return n, n.Start(ctx)
}

// URL is where nginx serves the API.
func (n *Nginx) URL() string { return "http://" + n.Addr }

func (n *Nginx) writeNodes(gateways []string) error {
	lines := make([]string, len(gateways))
	for i, addr := range gateways {
		lines[i] = fmt.Sprintf("server %s max_fails=3 fail_timeout=2s;", addr)
	}
	return writeLines(filepath.Join(n.Dir, "nodes.conf"), lines...)
}
