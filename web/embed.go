// Package web holds the pages, as `npm run build` wrote them.
package web

import "embed"

// Dist has a folder dist/ENTRY for each entry point, with its index.html and its assets.
//
//go:embed all:dist
var Dist embed.FS
