package transfer

import (
	"bufio"
	"io"
	"mime"
	"slices"

	"google.golang.org/genproto/googleapis/api/httpbody"
	"google.golang.org/grpc"
	"google.golang.org/grpc/metadata"
)

// The gRPC headers of a download, which the gateway passes on under the same names.
const (
	DispositionHeader = "content-disposition"
	CachingHeader     = "cache-control"
)

// Download is the stream that an RPC sends a file to.
type Download = grpc.ServerStreamingServer[httpbody.HttpBody]

// File describes a download.
type File struct {
	ContentType string
	// Name, if set, has a browser save the file rather than show it.
	Name string
	// Immutable lets anyone keep the file for a year. Otherwise nobody may cache it.
	Immutable bool
}

// Send streams what write writes. If write fails within the first ChunkBytes,
// the caller gets its error as from any call. After that, the gateway cuts the connection.
func Send(stream Download, file File, write func(io.Writer) error) error {
	if err := stream.SetHeader(file.header()); err != nil {
		return err
	}
	chunks := &chunkWriter{stream: stream, contentType: file.ContentType}
	buffer := bufio.NewWriterSize(chunks, ChunkBytes)
	if err := write(buffer); err != nil {
		return err
	}
	if err := buffer.Flush(); err != nil || chunks.begun {
		return err
	}
	return chunks.send(nil) // An empty file has a type too.
}

func (f File) header() metadata.MD {
	header := metadata.Pairs(CachingHeader, "no-store")
	if f.Immutable {
		header.Set(CachingHeader, "public, max-age=31536000, immutable")
	}
	if f.Name != "" {
		header.Set(DispositionHeader, mime.FormatMediaType("attachment", map[string]string{"filename": f.Name}))
	}
	return header
}

type chunkWriter struct {
	stream      Download
	contentType string
	begun       bool
}

func (w *chunkWriter) Write(p []byte) (n int, err error) {
	for chunk := range slices.Chunk(p, ChunkBytes) {
		if err := w.send(chunk); err != nil {
			return n, err
		}
		n += len(chunk)
	}
	return n, nil
}

// send copies the data, since gRPC may look at a message after Send has returned.
func (w *chunkWriter) send(data []byte) error {
	w.begun = true
	return w.stream.Send(&httpbody.HttpBody{ContentType: w.contentType, Data: slices.Clone(data)})
}
